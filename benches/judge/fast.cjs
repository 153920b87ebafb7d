// A fast, right solution: the largest sets, with each five and three traded for two fours.
"use strict";

const PRICES = [800, 1520, 2160, 2560, 3000];

/** @param {number[]} books */
exports.cost = (books) => {
  const counts = [0, 0, 0, 0, 0, 0];
  books.forEach((title) => counts[title]++);
  counts.sort((a, b) => b - a);
  const sets = PRICES.map((_, size) => counts[size] - counts[size + 1]);
  const greedy = PRICES.reduce((sum, price, size) => sum + price * sets[size], 0);
  return greedy - 40 * Math.min(sets[2], sets[4]);
};
