/** Notices show for a moment over the screen, and never take a tap. */

import { byId, h, render } from "./dom.js";

const MOST_SHOWN = 3;

/** Each notice of trouble is also a "trouble" event here. */
export const troubles = new EventTarget();

/** @type {{key: number, text: string, trouble: boolean}[]} */
let notices = [];
let count = 0;

/** @param {string} text */
export function notify(text, trouble = false) {
  const notice = { key: count++, text, trouble };
  show([...notices.filter((other) => other.text !== text), notice].slice(-MOST_SHOWN));
  if (trouble) troubles.dispatchEvent(new Event("trouble"));
  const timeToRead = 2200 + 45 * text.length;
  setTimeout(() => show(notices.filter((other) => other !== notice)), timeToRead);
}

/** @param {typeof notices} latest */
function show(latest) {
  notices = latest;
  render(
    byId("notices"),
    notices.map(({ key, text, trouble }) =>
      h("p", { key, glide: true, class: ["notice", trouble && "trouble"] }, text),
    ),
  );
}

/**
 * Safari cannot buzz, and Chromium complains if it is asked to before the first tap.
 * @param {number | number[]} pattern
 */
export function buzz(pattern) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
