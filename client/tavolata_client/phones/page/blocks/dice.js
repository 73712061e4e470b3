import { calm, h } from "../dom.js";
import { buzz } from "../notices.js";
import { isSecondTap, optionProps, press } from "../options.js";
import { paintDie } from "../solids.js";

/**
 * @import { Option } from "../messages.js"
 * @typedef {import("../solids.js").Look & {heading?: string, note?: string, best?: boolean}} Die
 */

const PIXELS = 256;
/** A finger that has moved this far up the screen throws the die when it lifts. */
const FLICK = 28;
const FLIGHT = 750;

/** @type {WeakMap<HTMLCanvasElement, Die>} */
const shown = new WeakMap();
/** @type {{x: number, y: number} | undefined} */
let grip;
let dragged = false;

/** @param {{dice: Die[], throw?: Option}} block */
export function draw({ dice, throw: option }) {
  if (option) return drawThrow(dice[0], option);
  return h(
    "div",
    { class: "dice-tray", role: "status" },
    dice.map((die) =>
      h(
        "div",
        { class: ["dice-result", die.best && "best", !die.face && "tumbling"] },
        drawDie(die, 6),
        h("span", { class: "label" }, die.heading),
        die.note && h("span", { class: "consequence" }, die.note),
      ),
    ),
  );
}

/**
 * @param {Die} die
 * @param {Option} option
 */
function drawThrow(die, option) {
  /** @param {PointerEvent & {currentTarget: HTMLElement}} event */
  function letGo(event) {
    if (!grip) return;
    const [x, y] = [event.clientX - grip.x, event.clientY - grip.y];
    if (event.type === "pointerup" && y < -FLICK) launch(event.currentTarget, die, option, x / -y);
    grip = undefined;
    carry(event.currentTarget, 0, 0);
  }
  /** @type {Record<string, (event: PointerEvent & {currentTarget: HTMLElement}) => void>} */
  const on = {
    pointerdown(event) {
      dragged = false;
      if (!(event.target instanceof HTMLCanvasElement)) return;
      grip = { x: event.clientX, y: event.clientY };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    pointermove(event) {
      if (!grip) return;
      const [x, y] = [event.clientX - grip.x, event.clientY - grip.y];
      dragged ||= Math.hypot(x, y) > FLICK / 2;
      carry(event.currentTarget, x, y);
    },
    pointerup: letGo,
    pointercancel: letGo,
    click(event) {
      if (dragged && event.detail > 0) return;
      if (!isSecondTap(event)) launch(event.currentTarget, die, option, 0);
    },
  };
  return h(
    "button",
    { ...optionProps(option, "dice-tray dice-throw"), on },
    h(
      "span",
      { class: "wording" },
      h("span", { class: "label" }, option.label),
      h("span", { class: "consequence" }, option.consequence),
    ),
    drawDie(die, 0.7),
    h("span", { class: "dice-advice" }, die.note),
  );
}

/**
 * @param {Die} die
 * @param {number} speed A blank die turns by this many radians a second.
 */
function drawDie(die, speed) {
  /** @param {HTMLCanvasElement} canvas */
  function after(canvas) {
    const fresh = !shown.has(canvas);
    shown.set(canvas, die);
    if (die.face) paintDie(canvas, die, -0.2, -0.24);
    else if (calm()) paintDie(canvas, die, -0.5, -0.6);
    else if (fresh) keepTurning(canvas, speed);
  }
  const spoken = die.face ? { role: "img", "aria-label": String(die.face) } : { "aria-hidden": "true" };
  return h("canvas", { key: die.face ?? 0, class: "die", width: PIXELS, height: PIXELS, after, ...spoken });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} speed
 */
function keepTurning(canvas, speed, phase = Math.random() * 6) {
  const [die, angle] = [shown.get(canvas), phase + (performance.now() / 1000) * speed];
  if (!die || !canvas.isConnected) return;
  paintDie(canvas, die, angle * 0.7, angle);
  requestAnimationFrame(() => keepTurning(canvas, speed, phase));
}

/**
 * @param {HTMLElement} tray
 * @param {number} x
 * @param {number} y
 */
function carry(tray, x, y) {
  tray.style.setProperty("--carried", `${x}px ${Math.min(y, 12)}px`);
}

/**
 * A copy of the die does the flying, since the next screen may take the tray away at once.
 * @param {HTMLElement} tray
 * @param {Die} die
 * @param {Option} option
 * @param {number} slant
 */
function launch(tray, die, option, slant) {
  const held = /** @type {HTMLCanvasElement} */ (tray.querySelector("canvas"));
  press(option);
  if (option.refusal) return;
  buzz(25);
  if (calm()) return;
  const { left, top, width, bottom } = held.getBoundingClientRect();
  const flying = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS, ariaHidden: "true" });
  flying.className = "die-flying";
  Object.assign(flying.style, { left: `${left}px`, top: `${top}px`, width: `${width}px` });
  document.body.append(flying);
  shown.set(flying, die);
  keepTurning(flying, 16);
  held.animate({ opacity: [0, 0, 1] }, 2 * FLIGHT);
  const across = Math.max(-0.5, Math.min(0.5, slant)) * bottom;
  const path = { translate: ["0 0", `${across}px ${-bottom}px`], scale: [1, 1.25, 0.8, 0.4] };
  flying.animate(path, { duration: FLIGHT, easing: "cubic-bezier(0.2, 0.5, 0.6, 1)" }).onfinish = () => flying.remove();
}
