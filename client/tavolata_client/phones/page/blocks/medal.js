import { h } from "../dom.js";
import { badge } from "../pictures.js";

/** @import { Sign } from "../messages.js" */

const SPARKS = 18;

/** @param {{sign: Sign, heading: string, text?: string, festive?: boolean}} block */
export function draw({ sign, heading, text, festive }) {
  const sparks = Array.from({ length: SPARKS }, (_, index) =>
    h("i", { style: { "--turn": `${index / SPARKS}turn`, "--late": `${(index * 7) % 5}` } }),
  );
  return h(
    "div",
    { key: heading, class: ["medal", festive && "festive"] },
    h("div", { class: "medal-disc", "aria-hidden": "true" }, festive && sparks, badge(sign)),
    h("div", null, h("h2", null, heading), text && h("p", null, text)),
  );
}
