// What the board shows, as src/room/live/room.rs writes it.

type Verdict = "right" | "slow" | "partial" | "wrong" | "undecided" | "unusable";

export interface State {
  kata: string | null;
  join_link: string;
  reveal: string;
  minutes: number;
  timer: { millis_left: number; is_running: boolean } | null;
  pairs: Pair[];
  puzzle: { title: string } | null;
  hand_ins: HandIn[];
}

export interface Pair {
  name: string;
  language: string | null;
  steps: number;
  lights: { step: number; light: "red" | "amber" | "green" | "timeout" | "untested"; verdict: Verdict | null }[];
  summary: string;
  verdict: Verdict | null;
  finding: string;
  red_seconds: number | null;
  is_away: boolean;
}

export interface HandIn {
  name: string;
  puzzle: string;
  verdict: string;
  moves: number | null;
  shortest: number | null;
  played_under: string | null;
  help: "hint" | "solution" | null;
}
