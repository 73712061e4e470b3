/** The timer counts down by itself between screens. */

import { h } from "./dom.js";

const HURRY = 10;

let deadline = 0;

/** @param {number | undefined} secondsLeft */
export function drawTimer(secondsLeft) {
  if (secondsLeft === undefined) return null;
  deadline = performance.now() + 1000 * secondsLeft;
  return h("span", { class: "timer", role: "timer", after: tick });
}

function tick() {
  const element = document.querySelector(".timer");
  if (!element) return;
  const seconds = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  element.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  element.toggleAttribute("data-hurry", seconds <= HURRY);
}

setInterval(tick, 250);
