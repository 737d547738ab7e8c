import type { GameName, PartInfo } from "../../runtime/protocol";
import { gameInfo, levelsOf, packsOf } from "../../state/catalogue";
import type { CodeState } from "../../state/code";
import { sourceOf } from "../../state/puzzle";
import { levelRoute, type ModeOptions, type PuzzleSource } from "../../state/route";
import { partRoute } from "../../state/task";
import { Select } from "../../ui/select";
import { useApp } from "../context";
import { useHelpWarning } from "../level/help-warning";

const TASKS = [
  ["play", "Play the game"],
  ["search", "Search"],
  ["heuristic", "Heuristic"],
] as const;
const WANTS = [
  ["cheapest", "Cheapest"],
  ["fewest", "Fewest moves"],
  ["any", "Any way"],
] as const;

export function TaskChooser({ code, game }: { code: CodeState; game: GameName }) {
  const { catalogue, navigation } = useApp();
  const [{ task }, puzzle, route] = [code, code.puzzle.value, navigation.displayedRoute.value];
  const goWithWarning = useHelpWarning(puzzle);
  const { problems, accepts_any_route } = gameInfo(catalogue, game);
  const [isPlay, packs] = [task.name === "play", packsOf(catalogue, game)];
  const here = route.screen === "level" ? route : levelRoute(sourceOf(puzzle));

  function go(change: ModeOptions, source: PuzzleSource = here.source): void {
    const options = Object.entries({ ...here.options, ...change }).filter(([, value]) => value);
    const to = levelRoute(source, "code", Object.fromEntries(options));
    if (!goWithWarning(to)) navigation.go(to);
  }
  function chooseLevel(id: string): void {
    const pack = catalogue.levels.find((level) => level.id === id)?.pack;
    const problem = packs.find(({ name }) => name === pack)?.problem;
    go({ edits: "", ...(problem && { problem }) }, { kind: "bundled", id });
  }
  const groups = [{ name: null, title: "Campaign" }, ...packs];
  return (
    <div class="task-chooser">
      <Select
        label="Task"
        value={task.name}
        choices={TASKS}
        onChoose={(name) => go({ task: name === "play" ? "" : name, want: "" })}
      />
      {!isPlay && problems.length > 1 && (
        <Select
          label="Problem"
          value={task.problem ?? "route"}
          choices={problems}
          onChoose={(problem) => go({ problem })}
        />
      )}
      {(task.name === "search" || (isPlay && accepts_any_route)) && (
        <Select
          label="Wanted"
          value={task.want ?? (isPlay ? "any" : "cheapest")}
          choices={WANTS}
          onChoose={(want) => go({ want })}
        />
      )}
      <label class="field">
        Level
        <select
          value={puzzle.bundledId ?? ""}
          onChange={(event) => chooseLevel(event.currentTarget.value)}
        >
          {!puzzle.bundledId && <option value="">This one</option>}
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
    </div>
  );
}

/** In an assignment, the part decides the task. */
export function PartChooser({ code, part }: { code: CodeState; part: PartInfo }) {
  const { catalogue, navigation } = useApp();
  const parts = catalogue.assignment?.parts ?? [];
  const id = code.puzzle.value.bundledId ?? "";
  const levels = catalogue.levels
    .filter((level) => part.levels.includes(level.id))
    .map((level) => [level.id, level.title] as const);
  return (
    <div class="task-chooser">
      <Select
        label="Part"
        value={part.name}
        choices={parts.map(({ name }) => name)}
        onChoose={(name) =>
          navigation.go(partRoute(parts.find((each) => each.name === name) ?? part))
        }
      />
      <Select
        label="Level"
        value={id}
        choices={part.levels.includes(id) ? levels : [[id, "This one"], ...levels]}
        onChoose={(chosen) => navigation.go(partRoute(part, chosen))}
      />
    </div>
  );
}
