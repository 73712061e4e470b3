/** The gateway makes `all.js` from the scripts in this folder. Each exports `draw` or `mount`. */

import type { Child } from "../dom.js";
import type { Block } from "../messages.js";

declare const scripts: Record<
  string,
  { draw?: (block: Block) => Child; mount?: (element: HTMLElement) => (block: Block) => void }
>;
export default scripts;
