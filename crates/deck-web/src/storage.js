// The little that the browser keeps between visits: the language, and the game of Battleship.
// A browser may refuse to keep anything, and the page then works as on a first visit.

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`deck-${key}`, JSON.stringify(value));
  } catch {
    // The value lasts until the page is closed.
  }
}

/**
 * What was remembered, or null.
 * @param {string} key
 * @returns {any}
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`deck-${key}`) ?? "null");
  } catch {
    return null;
  }
}
