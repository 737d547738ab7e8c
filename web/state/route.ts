// What an address can ask for. pages/routes.ts turns these into URLs and back.
import type { GameName, TaskJson } from "../runtime/protocol";

export const MODES = ["play", "code", "lab", "edit"] as const;
export type Mode = (typeof MODES)[number];

export interface GeneratorInput {
  game: GameName;
  preset: string;
  seed?: string;
}

export type PuzzleSource =
  | { kind: "bundled" | "own"; id: string }
  /** The level of a saved play. */
  | { kind: "saved"; key: string }
  /** Level text, still percent-encoded. */
  | { kind: "text"; encoded: string }
  /** A share link. `generatedFrom` is there if it is an endless puzzle's own address. */
  | { kind: "link"; fragment: string; generatedFrom?: GeneratorInput }
  | { kind: "daily"; game: GameName; date: string }
  | ({ kind: "generated" } & GeneratorInput)
  | { kind: "blank"; game: GameName }
  | { kind: "damaged" };

/** The settings of Code and of the lab, in the address and as the element's attributes. */
export const MODE_OPTIONS = {
  code: ["task", "problem", "want", "order", "function", "part"],
  lab: [
    "problem",
    "algorithm",
    "heuristic",
    "weight",
    "ties",
    "versus",
    "versus-heuristic",
    "versus-weight",
    "versus-ties",
    "edits",
    "step",
    "present",
  ],
};
export const OPTION_NAMES = [...new Set(Object.values(MODE_OPTIONS).flat())];
export type ModeOptions = Readonly<Record<string, string>>;

export const optionsOf = (mode: string, options: ModeOptions): ModeOptions =>
  Object.fromEntries(
    Object.entries(options).filter(([name]) =>
      MODE_OPTIONS[mode as keyof typeof MODE_OPTIONS]?.includes(name),
    ),
  );

export interface LevelRoute {
  screen: "level";
  source: PuzzleSource;
  mode: Mode;
  options: ModeOptions;
}

export type Route = { screen: "home" } | { screen: "picker"; game: GameName } | LevelRoute;

export const levelRoute = (
  source: PuzzleSource,
  mode: Mode = "play",
  options: ModeOptions = {},
): LevelRoute => ({ screen: "level", source, mode, options });

/** The engine checks the names. `problem` may have been meant for the lab, so play ignores it. */
export function readTask(options: ModeOptions, isGraph = false): TaskJson {
  const name = options.task ?? (isGraph ? "search" : "play");
  const problem = name === "play" ? undefined : options.problem;
  return { name, problem, want: options.want, order: options.order, function: options.function };
}
