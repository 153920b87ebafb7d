/**
 * The types of a `kata.js`, for editors and `tsc`. bunkai itself does not read this file.
 *
 * `Args` is an argument array in the kata's own shape, and `Answer` is what the kata returns.
 */
declare namespace Kata {
  /** A whole number from `low` to `high`, both included. Lower picks make a simpler input. */
  type Pick = (low: number, high: number) => number;

  /** What a solution gave, as JSON. Nothing is known about it until it has been looked at. */
  type Raw = unknown;

  /** A way of answering. It throws to refuse an input, and gives `undefined` where it cannot say. */
  type Model<Args extends unknown[], Answer> = (...args: Args) => Answer | undefined;

  /** What a solution answered, smallest input first. */
  type Seen<Args extends unknown[], Answer> = { input: Args; answer: Answer }[];

  /** Another well-known set of rules, or one member of a family of faults. */
  interface Behaviour<Args extends unknown[], Answer> {
    /** Follows "It", and has no full stop. */
    does: string;
    answer: Model<Args, Answer>;
  }

  /** One misconception. A family has `members` or `fit`, in place of `answer` or beside it. */
  interface Fault<Args extends unknown[], Answer> {
    /** Follows "It", and has no full stop. */
    does: string;
    hints: [nudge: string, cure: string];
    answer?: Model<Args, Answer>;
    members?: Behaviour<Args, Answer>[];
    fit?(seen: Seen<Args, Answer>): Behaviour<Args, Answer>[];
    /** The name of the optional stage on whose inputs the fault is diagnosed. */
    stage?: string;
  }

  type Faults<Args extends unknown[], Answer> = Record<string, Fault<Args, Answer>>;
  type Versions<Args extends unknown[], Answer> = Record<string, Behaviour<Args, Answer>>;

  interface Stage<Args extends unknown[]> {
    /** Follows "It is right for". */
    name: string;
    /** A failure in an optional stage never makes a solution wrong. */
    optional?: boolean;
    /** Whether an input belongs to this stage. The first stage has none. */
    needs?(...args: Args): boolean;
  }

  /** What the solution's source holds, from which forms can learn its names for things. */
  interface Hints {
    strings: { text: string; start: number; end: number }[];
    /** The strings in the project's own tests. */
    tested: string[];
    classes: string[];
    constants: string[];
  }

  /** A solution's arguments: for one call, for a constructor and a method, or for several calls. */
  type Spelling =
    | unknown[]
    | { start: unknown[]; arguments: unknown[] }
    | { start: unknown[]; calls: [role: string, ...args: unknown[]][] };

  /** One way in which solutions take an input and give an answer. `Said` is the form's own answer. */
  interface Form<Args extends unknown[], Answer, Said = Answer> {
    /** What `--input` calls it. Several forms may share one. */
    id: string;
    /** How the report names it. */
    words: string;
    /** `undefined` if this form cannot spell the input, which is then left out. */
    spell?(...args: Args): Spelling | undefined;
    /** For each role in `calls`, a regular expression for the method's name in lower case. */
    methods?: Record<string, string>;
    /** Whether the answer may be in an argument that was changed, or in the object's fields. */
    inspect?: boolean;
    read?(raw: Raw, ...args: Args): Said | undefined;
    /** What a test to paste should expect. `sample` is the solution's last right result. */
    write?(this: { sample: Raw }, answer: Said, ...args: Args): unknown;
    /** The form's answer, given the reference, a version or a fault as `solve`. */
    expect?(solve: Model<Args, Answer>, ...args: Args): unknown;
    returns?: string;
    faults?: Faults<Args, Said>;
    /** False for a rare form, whose wrong answers are believed only on strong evidence. */
    usual?: boolean;
    /** False if it is not worth trying on a command or a script. */
    processes?: boolean;
    /** The score of a usual form, in percent, that makes this one not worth trying. */
    ruledOutAt?: number;
    /** Whether these failures could all come from not having used this form. */
    excuses?(failed: Args[]): boolean;
  }

  /** What a test gave a solution, as JSON. `start` holds the fields of the object that it called. */
  interface Call {
    form: string;
    start: any[];
    calls: any[][];
    arguments: any[];
  }

  /** The inputs that a call may stand for, likeliest first. `spell` is that of the solution's form. */
  type Recognise<Args extends unknown[]> = (call: Call, spell?: (...args: Args) => any) => Args[];

  /** How `bunkai cases` reads and writes Exercism's canonical data. */
  interface Canonical<Args extends unknown[], Answer, Input> {
    read?(input: Input): Args;
    input?(...args: Args): Input;
    expected?(answer: Answer, ...args: Args): unknown;
  }
}
