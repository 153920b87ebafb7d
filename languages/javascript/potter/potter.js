/**
 * @param {number[]} books titles, numbered from 1 to 5
 * @returns {number} the lowest price, in cents
 */
export function cost(books) {
  return 0;
}
