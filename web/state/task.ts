// What a program is asked to do, and where it is kept.
import type { Catalogue, GameName, TaskJson } from "../runtime/protocol";
import { gameInfo } from "./catalogue";
import type { ModeOptions } from "./route";

/** The engine checks the names. `problem` may have been meant for the lab, so play ignores it. */
export function readTask(options: ModeOptions, isGraph = false): TaskJson {
  const name = options.task ?? (isGraph ? "search" : "play");
  const problem = name === "play" ? undefined : options.problem;
  return { name, problem, want: options.want, order: options.order, function: options.function };
}

/** One search serves every game, but a heuristic or a model belongs to one problem of one game. */
export function programKey(game: string, { name, problem = "route" }: TaskJson): string {
  if (name === "heuristic" || name === "model") return `${name} ${game} ${problem}`;
  return name === "play" ? game : name;
}

/** The starter and the reference. */
export const taskInfo = (catalogue: Catalogue, game: GameName | undefined, task: TaskJson) =>
  catalogue.tasks.find(({ name }) => name === task.name) ?? (game && gameInfo(catalogue, game));
