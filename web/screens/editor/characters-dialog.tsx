import { useState } from "preact/hooks";
import { t, tc } from "../../runtime/language";
import type { Recognised } from "../../runtime/protocol";
import type { Draft } from "../../state/draft";
import { Button, Select } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";

const ROLES = { wall: t("Wall"), start: tc("a place in a maze", "Start"), goal: t("Goal") };
const SHOWN_LINES = 12;

/** The first usual letter that the maze has just once, in either case, or else its rarest. */
function guessCharacter(
  { text, characters }: Recognised,
  usual: string,
  ...taken: unknown[]
): string {
  const free = characters.filter((each) => !taken.includes(each));
  const isSingle = (each: string) => free.includes(each) && text.split(each).length === 2;
  const letters = [...usual].flatMap((letter) => [letter, letter.toLowerCase()]);
  const singles = free.filter(isSingle);
  return letters.find(isSingle) ?? singles[0] ?? free.at(-1) ?? "";
}

/** Asks what the characters of someone's own maze stand for. */
export function CharactersDialog({ draft, maze }: { draft: Draft; maze: Recognised }) {
  const { text, characters } = maze;
  const start = guessCharacter(maze, "SAPB@", text[0]);
  const goal = guessCharacter(maze, "GETXB", text[0], start);
  const [chosen, choose] = useState({ wall: text[0] ?? "", start, goal });
  const [error, setError] = useState("");
  const choices = characters.map(
    (each) => [each, each === " " ? tc("the character", "space") : each] as const,
  );
  function close(): void {
    draft.unknownMaze.value = null;
  }
  return (
    <Dialog title={t("Which is which?")} onClose={close}>
      <p>{t("This maze has characters of its own. All but these three will be floor.")}</p>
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
          {t("That does not fit: {reason}.", { reason: error })}
        </p>
      )}
      <Button
        name={t("Make it a level")}
        kind="primary"
        onPress={() => draft.convert(chosen).catch(({ message }) => setError(message))}
      />
    </Dialog>
  );
}
