import { h } from "../dom.js";
import { optionProps } from "../options.js";
import { badge, picture, sign } from "../pictures.js";

/** @import { Option, Sign } from "../messages.js" */

/** @param {{facts: Sign[][], name?: string, badge?: Sign, close?: Option}} block */
export function draw(block) {
  const { facts, name, close } = block;
  return h(
    "div",
    { class: "plaque panel" },
    block.badge && badge(block.badge),
    h(
      "div",
      { class: "plaque-facts" },
      name && h("h2", null, name),
      facts.map((signs) => h("span", { class: "plaque-fact" }, signs.map(sign))),
    ),
    close && h("button", { ...optionProps(close, "plaque-close"), "aria-label": close.label }, picture("cross")),
  );
}
