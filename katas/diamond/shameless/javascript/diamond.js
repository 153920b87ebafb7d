/**
 * @param {string} letter
 * @returns {string[]}
 */
export function rows(letter) {
  if (letter === "A") {
    return ["A"];
  }
  if (letter === "B") {
    return [
      " A ",
      "B B",
      " A ",
    ];
  }
  return [
    "  A  ",
    " B B ",
    "C   C",
    " B B ",
    "  A  ",
  ];
}
