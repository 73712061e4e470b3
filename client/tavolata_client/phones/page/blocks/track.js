import { h } from "../dom.js";
import { badge, picture } from "../pictures.js";

/**
 * @import { Sign } from "../messages.js"
 * @typedef {{label: string, picture: string, tag: Sign, state: string, badges?: Sign[]}} TrackStep
 */

/** @param {{steps: TrackStep[]}} block */
export function draw({ steps }) {
  return h("ol", { class: "track" }, steps.map(drawStep));
}

/** @param {TrackStep} step */
function drawStep({ label, picture: name, tag, state, badges = [] }) {
  return h(
    "li",
    { class: `track-${state}`, style: { "--step": tag.color }, "aria-current": state === "now" && "step" },
    picture(name, 96),
    h("span", { class: "track-name" }, h("b", null, tag.text), h("span", null, label)),
    h(
      "span",
      { class: "track-badges" },
      badges.map((one) => [badge(one), one.text && h("small", { "aria-hidden": "true" }, one.text)]),
    ),
  );
}
