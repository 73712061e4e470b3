/** Pictures are the game's own, asked for at the size that this screen needs. */

import { calm, h, MOVE } from "./dom.js";

/** @import { Sign } from "./messages.js" */

export const rootUrl = document.documentElement.dataset.root ?? "";
const WIDTHS = [96, 192, 384, 768, 1536];

/**
 * @param {string} name
 * @param {number} cssWidth
 */
export function pictureUrl(name, cssWidth) {
  const needed = isIcon(name) || name.endsWith(".svg") ? 0 : cssWidth * Math.min(devicePixelRatio, 2);
  return `${rootUrl}/picture/${WIDTHS.find((width) => width >= needed) ?? WIDTHS.at(-1)}/${name}`;
}

/** @param {string} name */
export function isIcon(name) {
  return name.startsWith("icons/") || !name.includes("/");
}

/**
 * A picture is only decoration: the words beside it say what it is. An icon takes the colour of the text.
 * @param {string | undefined} name
 */
export function picture(name, cssWidth = 32, className = "") {
  if (!name) return null;
  const url = pictureUrl(name, cssWidth);
  if (isIcon(name)) return h("span", { class: ["picture icon", className], style: { "--icon": `url("${url}")` } });
  return h("img", {
    class: ["picture", name.endsWith(".jpg") && "art", className],
    src: url,
    alt: "",
    draggable: "false",
  });
}

/**
 * A figure pops when it changes, so that the eye finds what a press did.
 * @param {string | number} text
 */
export function figure(text) {
  /** @param {HTMLElement} element */
  function after(element) {
    const changed = element.dataset.shown !== undefined && element.dataset.shown !== String(text);
    if (changed && !calm()) element.animate({ scale: [1.45, 1], color: ["var(--gold)", "currentColor"] }, MOVE);
    element.dataset.shown = String(text);
  }
  return h("span", { class: "figure", after }, text);
}

/**
 * @param {Sign} shown
 * @param {string} className
 */
function signProps({ label, text, color }, className) {
  const name = text && !label.includes(text) ? `${label} ${text}`.trim() : label;
  const spoken = name ? { role: "img", "aria-label": name, title: label } : { "aria-hidden": "true" };
  return { class: [className, color && "tinted"], style: { "--tint": color }, ...spoken };
}

/** @param {Sign} shown */
export function sign(shown) {
  return h("span", signProps(shown, "sign"), picture(shown.picture), shown.text && figure(shown.text));
}

/**
 * A badge is a player's emblem on a disc of their colour, or their shield.
 * @param {Sign} shown
 */
export function badge(shown) {
  return h("span", signProps(shown, "badge"), picture(shown.picture, 48) ?? shown.text);
}
