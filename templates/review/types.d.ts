// The page's data, as src/review/page/data.rs writes it.

export type Light = "red" | "amber" | "green" | "timeout";

/** Runs of text, each with its class. */
export type Line = [kind: string, text: string][];

export interface Data {
  glyphs: Record<Light, string>;
  paths: Path[];
  lines: Line[];
  /** Each version of a file, as places in `lines`. A binary file has none. */
  versions: (number[] | null)[];
}

export interface Path {
  name: string;
  caption: string;
  statistics: {
    seconds: number | null;
    lights: { light: Light; steps: number; seconds: number | null }[];
    refactoring_runs: { first: number; last: number }[];
  };
  shares: string[];
  headlines: Headline[];
  signs: { step: number; prompt: string }[];
  steps: Step[];
}

export interface Headline {
  title: string;
  value: string;
  detail: string;
  step: number | null;
  tone: string | null;
}

export interface Step {
  step: number;
  light: Light | null;
  verdict: "right" | "slow" | "undecided" | "wrong" | "unusable" | null;
  finding: string | null;
  evidence: string[];
  right_for: string | null;
  awaits_verdict: boolean;
  kind: "start" | "tests" | "code" | "tests-and-code" | "refactoring" | "generalising" | "behaviour-change" | "other" | "unchanged";
  description: string | null;
  behaviour?: "kept" | "changed" | "unchecked";
  /** Why the behaviour is unchecked. */
  reason?: string;
  behaviour_evidence: string[];
  seconds: number | null;
  clock: string | null;
  after_break: boolean;
  from: number | null;
  added: number;
  removed: number;
  note: string | null;
  commit: string | null;
  run: Run | null;
  reverted_to: number | null;
  files: [path: string, version: number | null][];
  changes: Change[];
  skipped: string[];
}

export interface Run {
  light: Light;
  summary: string;
  output: string;
  prediction?: Light;
  driver?: string;
  overtaken?: boolean;
}

export interface Change {
  path: string;
  renamed_from: string | null;
  status: "added" | "changed" | "deleted";
  before: number | null;
  removed: number[];
  added: number[];
}

/** One line of a diff. */
export interface Row {
  kind: "same" | "added" | "removed";
  number: number;
  line: Line;
  /** The characters in which it differs from the line that it replaced or gave way to. */
  edit?: [from: number, to: number];
}

/** Shows a step, by its path and its place in that path. */
export type Go = (path: Path, index: number) => void;
