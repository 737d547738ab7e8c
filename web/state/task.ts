// What a program is asked to do, and where it is kept.
import type { Catalogue, GameName, TaskJson } from "../runtime/protocol";
import { gameInfo } from "./catalogue";
import type { ModeOptions } from "./route";

/** The engine checks the names. `problem` may have been meant for the lab, so play ignores it. */
export function readTask({
  task: name = "play",
  problem,
  want,
  function: called,
}: ModeOptions): TaskJson {
  return { name, problem: name === "play" ? undefined : problem, want, function: called };
}

export function optionsOfTask({ name, problem, want, function: called }: TaskJson): ModeOptions {
  const options = { task: name === "play" ? "" : name, problem, want, function: called };
  return Object.fromEntries(
    Object.entries(options).filter((option): option is [string, string] => !!option[1]),
  );
}

/** One search serves every game, but a heuristic belongs to one problem of one game. */
export function programKey(game: GameName, { name, problem = "route" }: TaskJson): string {
  return { play: game, heuristic: `heuristic ${game} ${problem}` }[name] ?? name;
}

/** The starter and the reference. */
export const taskInfo = (catalogue: Catalogue, game: GameName, task: TaskJson) =>
  catalogue.tasks.find(({ name }) => name === task.name) ?? gameInfo(catalogue, game);
