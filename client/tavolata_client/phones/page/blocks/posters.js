import { h } from "../dom.js";
import { optionButton } from "../options.js";

/** @import { Option } from "../messages.js" */

/** @param {{options: Option[]}} block */
export function draw({ options }) {
  return h(
    "div",
    { class: "posters", "data-count": options.length },
    options.map((option) => optionButton(option, "poster", {}, options.length > 1 ? 380 : Math.min(innerWidth, 760))),
  );
}
