/** @typedef {[rolls: number[]]} Args */

const PINS = 10;
const FRAMES = 10;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** The ten frames of a game, the last with its bonus rolls. Throws if there could be no such game.
 * @param {number[]} rolls */
function framesOf(rolls) {
  let next = 0;
  let standing = PINS;
  const roll = () => {
    const pins = rolls[next++];
    if (pins === undefined) throw new Error("the game is not finished");
    if (pins < 0 || pins > standing) throw new Error(`a roll cannot knock down ${pins} of ${standing} pins`);
    standing = standing - pins || PINS;
    return pins;
  };

  const frames = [];
  for (let number = 1; number <= FRAMES; number += 1) {
    standing = PINS;
    const frame = [roll()];
    if (frame[0] < PINS || number === FRAMES) frame.push(roll());
    if (sum(frame) >= PINS && number === FRAMES) frame.push(roll());
    frames.push(frame);
  }
  if (next < rolls.length) throw new Error("the game is already over");
  return frames;
}

/** How many rolls after its own a frame counts, which is all that most faults get wrong.
 * @typedef {(frame: number[], later: number[][]) => number} Bonus */

/** @param {number[]} frame */
const rollsOwed = (frame) => (frame[0] === PINS ? 2 : sum(frame) === PINS ? 1 : 0);

/** @param {number[]} rolls @param {Bonus} bonus */
function frameScores(rolls, bonus) {
  const frames = framesOf(rolls);
  let played = 0;
  return frames.map((frame, i) => {
    played += frame.length;
    // The tenth frame holds its own bonus rolls, and none follow it.
    return sum(frame) + sum(rolls.slice(played, played + bonus(frame, frames.slice(i + 1))));
  });
}

/** @param {Bonus} bonus @returns {(rolls: number[]) => number} */
const scoring = (bonus) => (rolls) => sum(frameScores(rolls, bonus));

export const reference = scoring(rollsOwed);

/** @param {number[]} rolls */
function isLegal(rolls) {
  try {
    return framesOf(rolls).length === FRAMES;
  } catch {
    return false;
  }
}

/** @param {number} times @param {number[]} rolls */
const repeat = (times, rolls) => Array.from({ length: times }, () => rolls).flat();
/** A game that opens with these frames, and is all gutter balls after them.
 * @param {number[][]} frames @returns {Args} */
const opening = (...frames) => [[...frames.flat(), ...repeat(FRAMES - frames.length, [0, 0])]];
/** @param {number[][]} frames @returns {Args} */
const closing = (...frames) => [[...repeat(FRAMES - frames.length, [0, 0]), ...frames.flat()]];

// Between them, the probes hold everything in which two ways of writing a game down can differ.
/** @type {Args[]} */
export const probes = [
  [repeat(10, [1, 1])], [repeat(10, [3, 6])], opening(), [repeat(10, [9, 0])], [repeat(10, [2, 5])],
  opening([6, 4], [3, 1]), opening([10], [5, 3]), opening([10], [10], [10], [5, 3]),
  closing([7, 3, 7]), closing([10, 7, 1]), [repeat(21, [5])], [repeat(12, [10])],
];

/** @type {Args[]} */
export const examples = [
  opening(), ...probes.slice(0, 2), ...probes.slice(3),
  opening([5, 5], [3, 7], [4, 0]), opening([0, 10], [3, 4]), opening([2, 5], [5, 2], [3, 0]),
  closing([10, 7, 3]), closing([10, 10, 6]), closing([7, 3, 10]), closing([10], [10, 0, 1]),
  opening([-1, 0]), opening([11, 0]), opening([5, 6]), closing([10, 5, 6]), closing([10, 10, 11]),
  closing([0, 0, 0]), closing([7, 3, 2, 2]), closing([7, 3]), closing([10, 10]), [[0, 0]], [[]],
];

/** @param {Kata.Pick} pick */
export function generate(pick) {
  // Picks above the pins that stand clear them all, which makes spares and strikes as common as they are interesting.
  const roll = (/** @type {number} */ standing) => Math.min(pick(0, standing + 3), standing);
  const rolls = [];
  for (let number = 1; number <= FRAMES; number += 1) {
    const first = roll(PINS);
    rolls.push(first);
    if (first === PINS && number < FRAMES) continue;
    const second = roll(PINS - first || PINS);
    rolls.push(second);
    if (number === FRAMES && first + second >= PINS) rolls.push(roll(first === PINS ? PINS - second || PINS : PINS));
  }
  return [rolls];
}

/** Few pins at either end of a game, so that a counterexample is easy to add up. */
export function sweep() {
  const frames = [[1, 0], [0, 1], [9, 1], [0, 10], [10]];
  const tenths = [
    [1, 0],
    [9, 1, 0],
    [9, 1, 1],
    [0, 10, 1],
    [10, 0, 0],
    [10, 1, 0],
    [10, 0, 1],
    [10, 10, 1],
  ];
  return frames.flatMap((frame) => [
    ...frames.flatMap((next) => [opening(frame, next), opening(frame, next, [1, 1])]),
    ...tenths.flatMap((tenth) => [closing(frame, tenth), closing(tenth)]),
  ]);
}

/** A gutter ball adds nothing to think about, so a game is as large as the pins that fell.
 * @param {number[]} rolls */
export const size = (rolls) => sum(rolls.map(Math.abs));
/** @param {number[]} rolls */
export function inWords(rolls) {
  if (!isLegal(rolls)) return `the rolls [${rolls.join(", ")}]`;
  const sheet = framesOf(rolls).map((frame) => marks(frame, "-"));
  return `the game ${sheet.join(" ")}`;
}

/** @param {number | null} _answer @param {number[]} rolls */
export function explain(_answer, rolls) {
  if (!isLegal(rolls)) return {};
  const frames = framesOf(rolls);
  const rows = frameScores(rolls, rollsOwed).map((score, i) => [`frame ${i + 1}: ${frames[i].join(", ")}`, `${score}`]);
  return { table: rows.filter(([, score]) => score !== "0") };
}

/** @param {(frame: number[]) => boolean} test @returns {(rolls: number[]) => boolean} */
const hasFrame = (test) => (rolls) => isLegal(rolls) && framesOf(rolls).some(test);

/** @type {Kata.Stage<Args>[]} */
export const stages = [
  { name: "open frames" },
  { name: "spares", needs: hasFrame((frame) => frame[0] < PINS && frame[0] + frame[1] === PINS) },
  { name: "strikes", needs: hasFrame((frame) => frame[0] === PINS) },
  { name: "bonus rolls in the tenth frame", needs: hasFrame((frame) => frame.length === 3) },
  { name: "illegal games", optional: true, needs: (rolls) => !isLegal(rolls) },
];

/** @param {number[]} rolls */
function bonusRolls(rolls) {
  const tenth = framesOf(rolls)[FRAMES - 1];
  return tenth.slice(tenth[0] === PINS ? 1 : 2);
}

/** Scores frame after frame until the rolls run out.
 * @param {number[]} rolls */
function withoutCountingFrames(rolls) {
  let score = 0;
  for (let at = 0; at < rolls.length; at += rolls[at] === PINS ? 1 : 2) {
    const [first, second = 0, third = 0] = rolls.slice(at, at + 3);
    score += first + second + (first === PINS || first + second === PINS ? third : 0);
  }
  return score;
}

/** @type {Kata.Faults<Args, number>} */
export const faults = {
  "no-bonus": {
    does: "leaves out a bonus",
    hints: [
      "Is a spare or a strike worth only its own pins?",
      "Add the next roll to a spare's frame, and the next two rolls to a strike's.",
    ],
    members: [
      { does: "adds up the pins, and gives no bonus for a spare or a strike", answer: sum },
      { does: "gives no bonus for a strike", answer: scoring((frame) => rollsOwed(frame) % 2) },
    ],
  },
  "strike-as-spare": {
    does: "gives a strike only one roll as its bonus",
    hints: ["How does a strike's bonus differ from a spare's?", "Test for a strike first, and add the next two rolls."],
    answer: scoring((frame) => (sum(frame) === PINS ? 1 : 0)),
  },
  "bonus-by-frame": {
    does: "takes a bonus from the next frame, not from the next rolls",
    hints: [
      "A bonus is counted in rolls. How many rolls does the next frame have?",
      "Look ahead in the list of rolls, across frames: one roll after a spare, and two after a strike.",
    ],
    members: [
      {
        does: "ends a strike's bonus with the next frame, even if that is a strike too",
        answer: scoring((frame, later) => Math.min(rollsOwed(frame), later[0]?.length ?? 0)),
      },
      {
        does: "gives a spare both of the next rolls as its bonus",
        answer: scoring((frame) => (sum(frame) === PINS ? 2 : 0)),
      },
    ],
  },
  "eleventh-frame": {
    does: "scores the tenth frame's bonus rolls again, as frames of their own",
    hints: [
      "How many frames does your loop score in a perfect game?",
      "Count ten frames and stop, however many rolls are left. Bonus rolls count only towards the tenth.",
    ],
    members: [
      {
        does: "goes on past the tenth frame, and scores its bonus rolls as further frames",
        answer: withoutCountingFrames,
      },
      {
        does: "counts the tenth frame's bonus rolls twice",
        answer: (rolls) => reference(rolls) + sum(bonusRolls(rolls)),
      },
    ],
  },
  "no-last-bonus": {
    does: "leaves the bonus rolls out of the tenth frame",
    hints: [
      "What does a spare in the tenth frame score?",
      "Score the tenth frame like any other: its bonus is the one or two rolls that follow.",
    ],
    answer: (rolls) => reference(rolls) - sum(bonusRolls(rolls)),
  },
  "any-ten-is-a-strike": {
    does: "takes ten pins on a frame's second roll for a strike",
    hints: ["Is a miss followed by all ten pins a strike?", "Only the first roll of a frame can be a strike."],
    answer: scoring((frame) => (frame[1] === PINS ? 2 : rollsOwed(frame))),
  },
  "spare-across-frames": {
    does: "takes any two rolls in a row that add up to ten for a spare",
    hints: [
      "Do the two rolls that make your spare always belong to the same frame?",
      "Walk through the game a frame at a time, and look for a spare only at the start of a frame.",
    ],
    answer(rolls) {
      const frames = framesOf(rolls);
      const straddles = (/** @type {number[]} */ frame, /** @type {number} */ i) =>
        i > 0 && frame[0] < PINS && frames[i - 1][1] + frame[0] === PINS;
      // Solutions differ in what they make of a ten beside a miss.
      if (rolls.some((pins, i) => pins === PINS && rolls[i - 1] * rolls[i + 1] === 0)) return undefined;
      return reference(rolls) + sum(frames.filter(straddles).map((frame) => frame[1]));
    },
  },
  "unchecked-bonus-rolls": {
    stage: "illegal games",
    does: "lets the two rolls after a strike in the tenth frame knock down more pins than are standing",
    hints: [
      "After a strike and a 5 in the tenth frame, how many pins are left?",
      "The pins are set up again only if the first bonus roll is a strike. Otherwise the two share ten pins.",
    ],
    answer(rolls) {
      const [strike, first, second] = rolls.slice(-3);
      const overfull = strike === PINS && first + second > PINS && second <= PINS;
      return overfull && !isLegal(rolls) ? reference([...rolls.slice(0, -1), 0]) + second : reference(rolls);
    },
  },
};

/** Rolls as a score sheet marks them, starting with all the pins up.
 * @param {number[]} rolls @param {string} miss */
function marks(rolls, miss) {
  /** @type {number | undefined} */
  let first;
  const marked = rolls.map((pins) => {
    const isSecond = first !== undefined;
    const clears = (first ?? 0) + pins === PINS;
    first = isSecond || clears ? undefined : pins;
    return clears ? (isSecond ? "/" : "X") : pins === 0 ? miss : `${pins}`;
  });
  return marked.join("");
}

/** Where the tenth frame's bonus rolls are written.
 * @type {Record<string, (tenth: number[]) => number[][]>} */
const ENDINGS = {
  inside: (tenth) => [tenth],
  apart: (tenth) => (tenth[0] === PINS ? [[PINS], tenth.slice(1)] : [tenth.slice(0, 2), tenth.slice(2)]),
  asFrames: (tenth) => (tenth[0] === PINS && tenth[1] === PINS ? tenth.map((pins) => [pins]) : ENDINGS.apart(tenth)),
  asFramesAfterAStrike: (tenth) => (tenth[0] === PINS ? ENDINGS.asFrames(tenth) : [tenth]),
};

/** A form that writes down the frames, and so cannot spell an illegal game.
 * @param {string} id @param {string} words @param {string} ending
 * @param {(frames: number[][]) => unknown} write
 * @returns {Kata.Form<Args, number>} */
function framed(id, words, ending, write) {
  const spell = (/** @type {number[]} */ rolls) => {
    if (!isLegal(rolls)) return undefined;
    const frames = framesOf(rolls);
    return [
      write([...frames.slice(0, -1), ...ENDINGS[ending](frames[FRAMES - 1])].filter((frame) => frame.length > 0)),
    ];
  };
  return { id, words, spell, usual: ending === "inside" };
}

/** @param {string} separator @param {string} ending @param {string} sample */
const sheets = (separator, ending, sample) =>
  ["-", "0"].map((miss) =>
    framed("sheet", `a score sheet, as in "${sample.replace("-", miss)}"`, ending, (frames) =>
      frames.map((frame) => marks(frame, miss)).join(separator),
    ),
  );

/** @param {number[][]} frames */
const padded = (frames) => frames.map((frame) => (frame.length === 1 ? [frame[0], 0] : frame));

/** @param {number[][]} frames */
function barred(frames) {
  const marked = frames.map((frame) => marks(frame, "-"));
  return `${marked.slice(0, FRAMES).join("|")}||${marked[FRAMES] ?? ""}`;
}

/** @type {Kata.Form<Args, number>[]} */
export const forms = [
  { id: "list", words: "a list of rolls" },
  {
    id: "rolls",
    words: "one roll at a time",
    methods: { roll: "^(roll|bowl|throw|add|record|play|hit|knock|pins)|(roll|throw|ball|bowl|shot|pins)$" },
    spell: (rolls) => ({ start: [], calls: rolls.map((pins) => ["roll", pins]) }),
  },
  {
    id: "all-rolls",
    words: "all the rolls in one call, and then the score",
    methods: { roll: "^(roll|bowl|throw|add|record|play|set)" },
    spell: (rolls) => ({ start: [], calls: [["roll", rolls]] }),
    usual: false,
  },
  framed("frames", "a list of frames", "inside", (frames) => frames),
  framed("frames", "a list of frames, with a strike as [10, 0]", "inside", padded),
  framed("frames", "a list of frames, with the bonus rolls as one more", "apart", (frames) => frames),
  framed("frames", "a list of pairs, with the bonus rolls as one more", "apart", padded),
  framed("frames", "a list of pairs, with the bonus rolls as further frames", "asFrames", padded),
  ...sheets(" ", "inside", "9- 7/ XXX"),
  ...sheets(" ", "asFramesAfterAStrike", "9- 7/ X X X"),
  ...sheets(" ", "asFrames", "9- 7/ 5"),
  ...sheets("", "inside", "9-7/XXX"),
  ...sheets("|", "inside", "9-|7/|XXX"),
  framed("sheet", 'a score sheet, as in "9-|7/|X||XX"', "apart", barred),
  framed("marks", 'a list of frames such as "7/"', "inside", (frames) => frames.map((frame) => marks(frame, "-"))),
  {
    ...framed("padded", "a list of rolls, with a 0 after a strike", "inside", (all) => padded(all).flat()),
    usual: false,
  },
  { id: "arguments", words: "each roll as an argument", spell: (rolls) => rolls, usual: false },
  { id: "text", words: "the rolls as text, with spaces", spell: (rolls) => [rolls.join(" ")], usual: false },
  { id: "text", words: "the rolls as text, with commas", spell: (rolls) => [rolls.join(",")], usual: false },
];

/** Exercism gives the rolls so far, and sometimes one more that must be refused.
 * @type {Kata.Canonical<Args, number, { previousRolls: number[], roll?: number }>} */
export const canonical = {
  read: ({ previousRolls, roll }) => [roll === undefined ? previousRolls : [...previousRolls, roll]],
  input: (previousRolls) => ({ previousRolls }),
};

/** The rolls that a score sheet marks.
 * @param {string} sheet */
function rollsOn(sheet) {
  /** @type {number[]} */
  const rolls = [];
  for (const mark of sheet.toUpperCase().replace(/[\s|,]/g, "")) {
    rolls.push({ X: PINS, "-": 0, "/": PINS - rolls[rolls.length - 1] }[mark] ?? Number(mark));
  }
  return rolls;
}

/** Up to three rolls that are given together are a frame, which may have a zero for each roll that it lacks.
 * @param {number[]} rolls */
function unpadded(rolls) {
  const length = rolls[0] === PINS ? 1 : 2;
  return rolls.length > 3 || rolls.slice(length).some(Boolean) ? rolls : rolls.slice(0, length);
}

/** The rolls in a call, in the groups that it gives them in.
 * @type {(call: Kata.Call) => number[][]} */
function groupsIn({ form, calls, arguments: given }) {
  const groups = [given, ...calls.map((call) => call.slice(1))].map((group) => group.flat(2));
  const numbers = (/** @type {string} */ text) => text.split(/,|(?<=\d)-(?=\d)/).filter(Boolean).map(Number);
  if (form === "sheet" || form === "marks") return [rollsOn(groups.flat().join(""))];
  if (form === "text") return given[0].split(/[\s|;]+/).map(numbers);
  return form === "frames" ? given[0] : groups;
}

/** Tests often stop rolling once the point is made, or roll on past the end, so a game gets the gutter balls
 * that finish it.
 * @type {Kata.Recognise<Args>} */
export function recognise(call) {
  const rolls = groupsIn(call).flatMap(unpadded);
  const isPadding = (/** @type {number} */ at) => at % 2 === 1 && at < 2 * FRAMES - 2 && rolls[at - 1] === PINS;
  const played = call.form === "padded" ? rolls.filter((_, at) => !isPadding(at)) : rolls;
  const scored = played.slice(0, played.findLastIndex((pins) => pins !== 0) + 1);
  const game = Array.from({ length: 2 * FRAMES + 1 }, (_, count) => [...scored, ...repeat(count, [0])]).find(isLegal);
  const cutShort = Array.from({ length: 2 * FRAMES + 2 }, (_, length) => played.slice(0, length)).filter(isLegal);
  // Nobody can say what a faulty solution makes of pins that fall after the end, so such a game stays illegal.
  return (game ? [game, played] : [played, ...cutShort]).map((it) => [it]);
}
