/** The token gives a phone its seat back. The tab's history keeps it too, for a browser that refuses storage. */

const NAME = "tavolata-token";

/** @type {string} */
let token = history.state?.token ?? "";

export function knownToken() {
  try {
    return token || localStorage.getItem(NAME) || "";
  } catch {
    return token;
  }
}

/** @param {string} latest */
export function keepToken(latest) {
  token = latest;
  history.replaceState({ ...history.state, token }, "");
  try {
    localStorage.setItem(NAME, token);
  } catch {
    // The history has it.
  }
}
