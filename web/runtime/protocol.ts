// What the engine's bridge takes and gives. The Python side is engine/mazework/bridge.

export type Cell = readonly [row: number, col: number];
export type Rows = readonly string[];
export type GameName = "cat" | "redbeard" | "ecco";
export type Status = "playing" | "won" | "lost";

export interface View {
  game: GameName;
  rows: Rows;
  position: Cell;
  limit: number | null;
  steps: number;
  cost: number;
  status: Status;
  reason: string;
  entered: readonly Cell[];
  legal: readonly string[];
}

export interface Refusal {
  reason: string;
  cell: Cell | null;
  zone: readonly [Cell, Cell] | null;
}

export interface LevelAbout {
  title: string;
  note: string;
  text: string;
}

export interface Frame {
  /** As sent, only the fields that changed since the frame before. */
  view: View;
  cursor: number;
  length: number;
  lastMove: string | null;
  assisted: boolean;
  retry: boolean;
  /** What happened and what is adjacent, in words. */
  said: string;
  score: number;
  record: string;
  refusal?: Refusal;
  hint?: string;
  way?: string[];
  level?: LevelAbout;
  unreadable?: string | null;
}

export interface InputProblem {
  message: string;
  cause: string;
  line: number | null;
  column: number | null;
  cell: Cell | null;
}

export interface Review {
  par: number | null;
  stars: number;
  whole: View;
  path: Cell[];
  agentPath: Cell[];
}

export interface Setting {
  key: string;
  default: number | boolean | null;
  least: number;
  is_flag: boolean;
  value: number | boolean | null;
}

export interface Sketch {
  title: string;
  note: string;
  settings: Setting[];
  view: View;
}

export interface Finding {
  ok: boolean;
  message: string;
  cell: Cell | null;
  warnings: string[];
}

export type Change =
  | { cells: Cell[]; tile: string }
  | { height: number; width: number }
  | { key: string; value: string };

export interface Method {
  algorithm: string;
  heuristic?: string;
  weight: number;
}

/** Cells are numbered in reading order. */
export interface Trace extends Method {
  informed: boolean;
  openings: [step: number, cell: number, parent: number, g: number, h: number][];
  closed: number[];
  route: Cell[] | null;
  cost: number | null;
}

export interface Experiment {
  text: string;
  title: string;
  view: View;
  ends: Cell[];
  algorithms: string[];
  heuristics: string[];
  remark: string;
  cheapest: number | null;
  traces: Trace[];
}

export interface Explanation {
  sentence: string;
  waiting: number;
  front: { cell: Cell; g: number; h: number }[];
}

/** Why a program stopped before its game did: a verdict, a reason and a line. */
export type Ending = [verdict: string, reason: string, line: number | null];

/** How a run ended: by the program's own account, and by what the page saw. */
export interface RunEnd {
  ending?: Ending | null;
  cause?: "stopped" | "late" | "exhausted" | "crashed";
}

export interface Judgement {
  verdict: string;
  passed: boolean;
  reason: string;
  line: number | null;
  steps: number;
  record: string;
  modelPath: Cell[] | null;
}

export interface Commands {
  moves: number;
  refusals: string[];
  /** Of the link to their replay. */
  fragment: string;
}

type Nothing = Record<string, never>;

/** Each operation's arguments and answer. */
export interface Operations {
  open: [{ level: string; record?: string; same_edition?: boolean }, Frame];
  move: [{ word: string }, Frame];
  undo: [Nothing, Frame];
  redo: [Nothing, Frame];
  seek: [{ cursor: number }, Frame];
  restart: [Nothing, Frame];
  hint: [Nothing, Frame];
  agent: [{ moves: number }, Frame];
  travel: [{ cell: Cell }, Frame];
  assist: [Nothing, Frame];
  describe: [{ cell?: Cell }, string];
  review: [Nothing, Review | null];
  search: [{ text: string; methods: Method[]; drag?: Cell[]; is_scratch: boolean }, Experiment];
  explain: [{ step: number }, Explanation[]];
  verdict: [
    { level: string; moves: string[]; output: string; seconds: number } & RunEnd,
    Judgement,
  ];
  par: [{ level: string }, number | null];
  decode: [{ data: string }, string];
  generate: [{ game: GameName; seed: string; preset?: string; title?: string }, string];
  blank: [{ game: GameName }, string];
  share: [{ level: string } | { record: string }, string];
  unshare: [{ fragment: string }, { text: string; replay: string | null }];
  commands: [{ level: string; text: string }, Commands];
  sketch: [{ text: string }, Sketch];
  /** Null means that it is not finished, and is to be asked again. */
  check: [{ text: string }, Finding | null];
  edit: [{ text: string; change: Change }, string];
}
