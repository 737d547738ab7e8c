import { useState } from "preact/hooks";
import type { Recognised } from "../../runtime/protocol";
import type { Draft } from "../../state/draft";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Select } from "../../ui/select";

const ROLES = { wall: "Wall", start: "Start", goal: "Goal" } as const;
const SHOWN_LINES = 12;

/** Asks what the characters of someone's own maze stand for. */
export function CharactersDialog({ draft, maze }: { draft: Draft; maze: Recognised }) {
  const { text, characters } = maze;
  const [start = "", goal = ""] = characters.slice(-2);
  const [chosen, choose] = useState({ wall: text[0] ?? "", start, goal });
  const [error, setError] = useState("");
  const choices = characters.map((each) => [each, each === " " ? "space" : each] as const);
  function close(): void {
    draft.unknownMaze.value = null;
  }
  return (
    <Dialog title="Which is which?" onClose={close}>
      <p>This maze has characters of its own. All but these three will be floor.</p>
      <pre class="mono foreign-maze" translate={false}>
        {text.split("\n").slice(0, SHOWN_LINES).join("\n")}
      </pre>
      <div class="row">
        {(Object.keys(ROLES) as (keyof typeof ROLES)[]).map((role) => (
          <Select
            key={role}
            label={ROLES[role]}
            value={chosen[role]}
            choices={choices}
            onChoose={(character) => choose({ ...chosen, [role]: character })}
          />
        ))}
      </div>
      {error && (
        <p class="bad" role="alert">
          That does not fit: {error}.
        </p>
      )}
      <Button
        name="Make it a level"
        kind="primary"
        onPress={() => draft.convert(chosen).catch(({ message }) => setError(message))}
      />
    </Dialog>
  );
}
