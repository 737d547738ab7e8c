// A site that was made with `--assignment` has that assignment's public parts.
import type { Catalogue, PartInfo, TaskJson } from "../runtime/protocol";
import { type LevelRoute, levelRoute } from "./route";
import { optionsOfTask } from "./task";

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
