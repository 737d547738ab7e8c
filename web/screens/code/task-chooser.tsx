import { t, tc } from "../../runtime/language";
import type { GameName, PartInfo } from "../../runtime/protocol";
import { partRoute } from "../../state/assignment";
import { gameInfo, levelsOf, packsOf } from "../../state/catalogue";
import type { CodeState } from "../../state/code";
import { findBundled, hasBoard, sourceOf } from "../../state/puzzle";
import { levelRoute, type ModeOptions, type PuzzleSource } from "../../state/route";
import { Select } from "../../ui/controls";
import { useApp } from "../context";
import { useHelpWarning } from "../level/help-warning";
import { problemName } from "../level/names";

const TASKS = [
  ["play", t("Play the game")],
  ["search", tc("a task", "Search")],
  ["heuristic", t("Heuristic")],
] as const;
const WANTS = [
  ["cheapest", tc("the route that is asked for", "Cheapest")],
  ["fewest", t("Fewest moves")],
  ["any", tc("the route that is asked for", "Any way")],
] as const;
const ORDERS = [
  ["", t("Any order")],
  ["dfs", t("Depth-first")],
  ["bfs", t("Breadth-first")],
  ["dijkstra", t("Dijkstra")],
  ["greedy", t("Greedy")],
  ["astar", "A*"],
] as const;

export function TaskChooser({ code, game }: { code: CodeState; game?: GameName }) {
  const { catalogue, navigation } = useApp();
  const { task } = code;
  const puzzle = code.puzzle.value;
  const route = navigation.displayedRoute.value;
  const goWithWarning = useHelpWarning(puzzle);
  const { problems = [], accepts_any_route } = game ? gameInfo(catalogue, game) : {};
  const isPlay = task.name === "play";
  const packs = game ? packsOf(catalogue, game) : [];
  const here = route.screen === "level" ? route : levelRoute(sourceOf(puzzle));

  function go(change: ModeOptions, source: PuzzleSource = here.source): void {
    const options = Object.entries({ ...here.options, ...change }).filter(([, value]) => value);
    const to = levelRoute(source, "code", Object.fromEntries(options));
    if (!goWithWarning(to)) navigation.go(to);
  }
  /** The problem that a level's pack was made for, if any. */
  function problemOf(id?: string) {
    const pack = catalogue.levels.find((level) => level.id === id)?.pack;
    return packs.find(({ name }) => name === pack)?.problem;
  }
  function chooseTask(name: string): void {
    const problem = name !== "play" && !task.problem && problemOf(puzzle.bundledId);
    go({ task: name === "play" ? "" : name, want: "", order: "", ...(problem && { problem }) });
  }
  function chooseLevel(id: string): void {
    const problem = problemOf(id);
    go({ edits: "", ...(problem && { problem }) }, { kind: "bundled", id });
  }
  const groups = [{ name: null, title: t("Campaign") }, ...packs];
  return (
    <div class="task-chooser">
      {game && (
        <Select
          label={t("Task")}
          value={task.name}
          choices={task.name === "model" ? [...TASKS, ["model", tc("a task", "Model")]] : TASKS}
          onChoose={chooseTask}
        />
      )}
      {!isPlay && problems.length > 1 && (
        <Select
          label={t("Problem")}
          value={task.problem ?? "route"}
          choices={problems.map((name) => [name, problemName(name)] as const)}
          onChoose={(problem) => go({ problem })}
        />
      )}
      {task.name === "search" && (
        <Select
          label={tc("of expansion", "Order")}
          value={task.order ?? ""}
          choices={ORDERS}
          onChoose={(order) => go({ order, want: "" })}
        />
      )}
      {(task.name === "search" || (isPlay && accepts_any_route)) && (
        <Select
          label={tc("the route that is asked for", "Wanted")}
          value={task.want ?? (task.order ? "" : isPlay ? "any" : "cheapest")}
          choices={
            task.order ? [["", tc("the route that is asked for", "Its usual")], ...WANTS] : WANTS
          }
          onChoose={(want) => go({ want })}
        />
      )}
      {game && (
        <label class="field">
          {t("Level")}
          <select
            value={puzzle.bundledId ?? ""}
            onChange={(event) => chooseLevel(event.currentTarget.value)}
          >
            {!puzzle.bundledId && <option value="">{tc("a level", "This one")}</option>}
            {groups.map(({ name, title }) => (
              <optgroup key={title} label={title}>
                {levelsOf(catalogue, game, name).map(({ id, title }) => (
                  <option key={id} value={id}>
                    {title}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}

/** In an assignment, the part decides the task. */
export function PartChooser({ code, part }: { code: CodeState; part: PartInfo }) {
  const { catalogue, navigation } = useApp();
  const parts = catalogue.assignment?.parts.filter(({ cases }) => cases.length) ?? [];
  const id = code.puzzle.value.bundledId ?? "";
  const cases = part.cases.map(
    (each) => [each, findBundled(catalogue, each)?.title ?? each] as const,
  );
  const noun =
    part.task.name === "check"
      ? tc("a test of a program", "Check")
      : hasBoard(code.puzzle.value)
        ? t("Level")
        : tc("a test of a program", "Case");
  return (
    <div class="task-chooser">
      <Select
        label={tc("of an assignment", "Part")}
        value={part.name}
        choices={parts.map(({ name, shown_name }) => [name, shown_name] as const)}
        onChoose={(name) =>
          navigation.go(partRoute(parts.find((each) => each.name === name) ?? part))
        }
      />
      <Select
        label={noun}
        value={id}
        choices={part.cases.includes(id) ? cases : [[id, tc("a level", "This one")], ...cases]}
        onChoose={(chosen) => navigation.go(partRoute(part, chosen))}
      />
    </div>
  );
}
