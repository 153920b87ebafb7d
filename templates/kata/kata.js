// This runs inside bunkai, with no files, network or clock. `bunkai kata check` tests it.

/**
 * The right answer. Throw an Error for an input that a solution must refuse.
 * @param {number[]} numbers
 */
export function reference(numbers) {
  return Math.max(0, ...steps(numbers).map(Math.abs));
}

/** @param {number[]} numbers */
function steps(numbers) {
  return numbers.slice(1).map((number, before) => number - numbers[before]);
}

/** Arrays of arguments, easiest first. The first becomes the starter's test. */
export const examples = [[[1, 3]], [[7]], [[3, 4, 9]], [[9, 2]], [[1, 8, 9]]];

/**
 * One array of arguments, made from nothing but `pick`. Lower picks must make a simpler input.
 * @param {(low: number, high: number) => number} pick
 */
export function generate(pick) {
  return [Array.from({ length: pick(1, 8) }, () => pick(0, 20))];
}

/** The misconceptions that learners have, each as a solution that has it. */
export const faults = {
  "only-upwards": {
    does: "counts a gap only where the numbers go up",
    hints: ["What is the gap from 9 to 2?", "Take the absolute value of each difference."],
    answer: (/** @type {number[]} */ numbers) => Math.max(0, ...steps(numbers)),
  },
  "whole-range": {
    does: "measures from the smallest number to the largest, wherever they stand",
    hints: ["Are those two numbers neighbours?", "Compare each number with the next one only."],
    answer: (/** @type {number[]} */ numbers) => Math.max(...numbers) - Math.min(...numbers),
  },
};
