// What an address can ask for. pages/routes.ts turns these into URLs and back.
import type { GameName } from "../runtime/protocol";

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

export interface LevelRoute {
  screen: "level";
  source: PuzzleSource;
  mode: Mode;
}

export type Route = { screen: "home" } | { screen: "picker"; game: GameName } | LevelRoute;

export const levelRoute = (source: PuzzleSource, mode: Mode = "play"): LevelRoute => ({
  screen: "level",
  source,
  mode,
});
