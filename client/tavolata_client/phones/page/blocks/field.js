import { h } from "../dom.js";
import { troubles } from "../notices.js";
import { press } from "../options.js";

/** @import { Option } from "../messages.js" */

const LONGEST_TEXT = 1000;
const REFUSAL_COMES_WITHIN = 2000;

/** @param {{label: string, submit: Option, value?: string, longest?: number}} block */
export function draw({ label, submit, value = "", longest }) {
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  function send(event) {
    event.preventDefault();
    const input = /** @type {HTMLInputElement} */ (event.currentTarget.querySelector("input"));
    press(submit, input.value);
    if (submit.refusal || value) return;
    // A field that began empty is emptied for the next line. If the line is refused, it comes back to be mended.
    const typed = input.value;
    input.value = "";
    const restore = () => (input.value ||= typed);
    troubles.addEventListener("trouble", restore, { once: true, signal: AbortSignal.timeout(REFUSAL_COMES_WITHIN) });
  }
  /** @param {HTMLInputElement} input */
  function after(input) {
    if (input.dataset.given !== value) input.value = input.dataset.given = value;
  }
  // A tap on the button leaves the focus in the field, so that the keyboard stays.
  /** @param {Event} event */
  const mousedown = (event) => event.preventDefault();
  return h(
    "form",
    { key: submit.id, class: "field", on: { submit: send } },
    h(
      "label",
      null,
      h("span", { class: "label" }, label),
      h("input", { maxlength: longest || LONGEST_TEXT, autocomplete: "off", enterkeyhint: "send", after }),
    ),
    h("button", { class: "option button main", "data-option": submit.id, on: { mousedown } }, submit.label),
  );
}
