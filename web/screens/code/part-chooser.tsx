import type { PartInfo } from "../../runtime/protocol";
import { partRoute } from "../../state/assignment";
import type { CodeState } from "../../state/code";
import { Select } from "../../ui/select";
import { useApp } from "../context";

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
