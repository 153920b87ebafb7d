/**
 * @param {string} letter
 * @returns {string[]}
 */
export function rows(letter) {
  return [];
}
