import { h } from "../dom.js";
import { optionProps } from "../options.js";
import { figure, picture } from "../pictures.js";

/** @import { Counter, Option } from "../messages.js" */

/** @param {{counter: Counter, steps: Option[]}} block */
export function draw({ counter, steps }) {
  const ordered = [...steps].sort((one, other) => sizeOf(one) - sizeOf(other));
  const down = ordered.filter((step) => sizeOf(step) < 0);
  const long = steps.length > 2 || (counter.worded ?? "").length > 7;
  /** @param {Option} step */
  function drawStep(step) {
    const size = sizeOf(step);
    const [lower, higher] = counter.worded && !/\d/.test(counter.worded) ? ["‹", "›"] : ["−", "+"];
    const face = size ? (size < 0 ? lower : higher) + (Math.abs(size) > 1 ? Math.abs(size) : "") : step.label;
    const props = optionProps(step, Math.abs(size) === 1 ? "button step single" : "button step", { repeats: true });
    return h("button", { ...props, "aria-label": `${counter.label}: ${step.label}` }, face);
  }
  return h(
    "div",
    { class: ["counter panel", long && "long"], role: "group", "aria-label": counter.label },
    h(
      "div",
      { class: "counter-about" },
      picture(counter.picture, 44),
      h(
        "div",
        { class: "wording" },
        h("span", { class: "label" }, counter.label),
        counter.consequence && h("span", { class: "consequence" }, counter.consequence),
      ),
    ),
    h(
      "div",
      { class: "counter-steps" },
      down.map(drawStep),
      h(
        "output",
        { class: "counter-value" },
        figure(counter.worded || counter.value),
        !counter.worded && counter.most !== undefined && h("small", null, `/${counter.most}`),
      ),
      ordered.slice(down.length).map(drawStep),
    ),
    counter.explanation && h("p", { class: "counter-explanation" }, counter.explanation),
  );
}

/**
 * A step's id ends in its size, as `step_id` in prompts/prompt.py writes it.
 * @param {Option} step
 */
function sizeOf(step) {
  return Number(/[+-]\d+$/.exec(step.id)?.[0] ?? 0);
}
