import { useEffect, useState } from "preact/hooks";
import { count } from "../play/words";
import { engine } from "../runtime/engine";
import type { Commands, Frame } from "../runtime/protocol";
import { movesOf } from "../runtime/record";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { download, OpenButton, readText } from "../ui/files";
import { href } from "./address";

interface Props {
  level: string;
  frame?: Frame | null;
  onClose(): void;
}

/** A command file, out or in. One that comes in is a replay, and leaves the play as it is. */
export function MovesDialog({ level, frame, onClose }: Props) {
  const [text, setText] = useState(() =>
    frame ? movesOf(frame.record).slice(0, frame.cursor).join("\n") : "",
  );
  const [reading, setReading] = useState<Commands | Error | null>(null);
  useEffect(() => {
    let isCurrent = true;
    const show = (answer: Commands | Error) => isCurrent && setReading(answer);
    engine.call("commands", { level, text }).then(show, show);
    return () => {
      isCurrent = false;
    };
  }, [text]);
  const played = reading instanceof Error ? null : reading;
  return (
    <Dialog title="Moves as text" onClose={onClose}>
      <label class="field">
        One move a line, such as N or GO EAST
        <textarea
          class="mono"
          rows={7}
          value={text}
          spellcheck={false}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <div role="status">
        {reading instanceof Error && <p class="bad">{reading.message}</p>}
        {played && <p>{count(played.moves, "move")} from the start.</p>}
        {played?.refusals.map((refusal) => (
          <p key={refusal} class="bad">
            {refusal}
          </p>
        ))}
      </div>
      <div class="row">
        <OpenButton name="Open" onFile={(file) => readText(file).then(setText, setReading)} />
        <Button
          name="Download"
          icon="download"
          onPress={() => download("moves.txt", `${text}\n`)}
        />
        {!!played?.moves && (
          <a class="button primary" href={href({}, played.fragment)}>
            Open the replay
          </a>
        )}
      </div>
    </Dialog>
  );
}
