import { h } from "../dom.js";
import { closerButton, optionButton } from "../options.js";

/** @import { Option } from "../messages.js" */

/** @param {{options: Option[], layout?: "list" | "row" | "tiles" | "pairs"}} block */
export function draw({ options, layout = "list" }) {
  const tiles = layout === "tiles";
  /** @param {Option} option */
  function drawChoice(option) {
    const explained = (tiles || layout === "list") && Boolean(option.explanation);
    return h(
      "div",
      { key: option.id, glide: true, class: ["choice", explained && "explained"] },
      optionButton(option, tiles ? "button tile" : "button", {}, tiles ? 160 : 48),
      explained && closerButton(option),
    );
  }
  return h("div", { class: `choices-${layout}`, "data-count": options.length }, options.map(drawChoice));
}
