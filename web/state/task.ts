// What a program is asked to do, and where it is kept.
import type { Catalogue, GameName, PartInfo, TaskJson } from "../runtime/protocol";
import { gameInfo } from "./catalogue";
import { type LevelRoute, levelRoute, type ModeOptions } from "./route";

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

// A site that was made with `--assignment` has that assignment's public parts.

/** All the parts share one file, which is the one to hand in. */
export const assignmentKey = ({ assignment }: Catalogue): string | undefined =>
  assignment ? `assignment ${assignment.file}` : undefined;

export const partRoute = ({ task, levels }: PartInfo, id = levels[0] ?? ""): LevelRoute =>
  levelRoute({ kind: "bundled", id }, "code", optionsOfTask(task));

/** Of the parts that set this task, the one with this level, or else the first. */
export function partOf(catalogue: Catalogue, task: TaskJson, id = ""): PartInfo | undefined {
  const address = (each: TaskJson) => `${new URLSearchParams(optionsOfTask(each))}`;
  const parts = catalogue.assignment?.parts.filter((part) => address(part.task) === address(task));
  return parts?.find(({ levels }) => levels.includes(id)) ?? parts?.[0];
}
