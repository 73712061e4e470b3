/** The page has no wording of its own. These few words come with each screen. */

/** @type {Record<string, string>} */
let words = {};

/** @param {Record<string, string>} latest */
export function setWords(latest) {
  words = latest;
}

/** @param {string} name */
export function word(name) {
  return words[name] ?? "";
}
