// A site that was made with `--assignment`: its public parts, and the student's files.
import { t } from "../runtime/language";
import type { AssignmentInfo, Catalogue, FileJson, PartInfo, TaskJson } from "../runtime/protocol";
import type { SavedWork } from "../storage/saved-work";
import { type LevelRoute, levelRoute, type ModeOptions } from "./route";

export const partOf = ({ assignment }: Catalogue, task: TaskJson): PartInfo | undefined =>
  assignment?.parts.find((part) => part.task === task);

export const partRoute = ({ name, cases }: PartInfo, id = cases[0] ?? ""): LevelRoute =>
  levelRoute({ kind: "bundled", id }, "code", { part: name });

/** The part that an address means. It may name one or, as released addresses do, give its task. */
export function findPart(
  { assignment }: Catalogue,
  options: ModeOptions,
  id = "",
): PartInfo | undefined {
  const parts = assignment?.parts.filter(({ cases }) => cases.length) ?? [];
  const hasCase = ({ cases }: PartInfo) => cases.includes(id);
  const isValue = assignment?.values.some((value) => value.id === id);
  if (isValue || options.part) {
    // The teacher may have renamed it since.
    const possible = isValue ? parts.filter(hasCase) : parts;
    return possible.find(({ name }) => name === options.part) ?? possible.find(hasCase);
  }
  const alike = parts.filter(
    ({ task }) =>
      task.name === (options.task ?? "play") &&
      task.function === options.function &&
      (task.name === "play" || task.problem === options.problem),
  );
  const exact = alike.filter(({ task }) => task.want === options.want);
  return exact.find(hasCase) ?? alike.find(hasCase) ?? exact[0];
}

export const hidesAnswers = ({ assignment }: Catalogue): boolean =>
  !!assignment && !assignment.shows_answers;

/** Work goes by the title, so it outlasts any other change, and no other assignment opens with it. */
export const workKey = (title: string, file = ""): string =>
  `assignment/${encodeURIComponent(title)}/${file}`;

/** The starter's files as they now stand, and then any that the student has added. */
export function ownFiles({ programs }: SavedWork, assignment: AssignmentInfo): FileJson[] {
  const files = new Map(assignment.starter.map((file) => [file.name, file]));
  const start = workKey(assignment.title);
  for (const [key, { source }] of programs.all(start)) {
    const name = key.slice(start.length);
    const isProvided = assignment.provided.some((file) => file.name === name);
    if (files.has(name) || (source && !isProvided))
      files.set(name, { name, text: source, is_text: true });
  }
  return [...files.values()];
}

export function programOf(saved: SavedWork, assignment: AssignmentInfo) {
  const files = [...ownFiles(saved, assignment), ...assignment.provided];
  return { source: files[0]?.text ?? "", files };
}

/** If only the title is new, the work that was saved under the old one is carried over. */
export function adoptRetitledWork(saved: SavedWork, { title, fingerprint }: AssignmentInfo): void {
  const former = saved.assignments.all().find(([, each]) => each.fingerprint === fingerprint);
  if (former && !saved.programs.all(workKey(title)).length) {
    const start = workKey(former[0]);
    for (const [key, program] of saved.programs.all(start))
      saved.programs.set(workKey(title, key.slice(start.length)), program);
  }
  if (former && former[0] !== title) saved.assignments.remove(former[0]);
  saved.assignments.set(title, { fingerprint });
}

export interface OtherWork {
  origin: string;
  source: string;
}

/** Files of that name from this folder's other assignments. The first release did not say which. */
export function otherWork(saved: SavedWork, { title }: AssignmentInfo, file: string): OtherWork[] {
  const released = `assignment ${file}`;
  const copies = saved.programCopies
    .all()
    .map(([, { game, source }]) => [game, { source }] as const);
  return [...saved.programs.all("assignment"), ...copies].flatMap(([key, { source }]) => {
    // Translators: it is the origin in "From {origin}".
    if (key === released) return [{ origin: t("an earlier version of this site"), source }];
    const [, other = "", name] = /^assignment\/([^/]*)\/(.*)/.exec(key) ?? [];
    const isOther = name === file && key !== workKey(title, file);
    return isOther
      ? [{ origin: t("“{title}”", { title: decodeURIComponent(other) }), source }]
      : [];
  });
}
