import { useEffect, useState } from "preact/hooks";
import { t, tc, tn } from "../../runtime/language";
import type { Commands, Frame } from "../../runtime/protocol";
import { movesOf } from "../../runtime/record";
import { levelRoute } from "../../state/route";
import { Dialog } from "../../ui/dialog";
import { DownloadButton, OpenButton } from "../../ui/files";
import { useApp } from "../context";

interface Props {
  level: string;
  frame?: Frame | null;
  onClose(): void;
}

/** A command file, out or in. One that comes in is a replay, and leaves the play as it is. */
export function MovesDialog({ level, frame, onClose }: Props) {
  const { engine, navigation } = useApp();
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
    <Dialog title={t("Moves as text")} onClose={onClose}>
      <label class="field">
        {t("One move a line, such as {short} or {long}", { short: "N", long: "GO EAST" })}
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
        {played && (
          <p>{tn("{count} move from the start.", "{count} moves from the start.", played.moves)}</p>
        )}
        {played?.refusals.map(({ reason }) => (
          <p key={reason} class="bad">
            {reason}
          </p>
        ))}
      </div>
      <div class="row">
        <OpenButton
          name={tc("a file", "Open")}
          onFile={(file) => engine.readFile(file).then((read) => setText(read.text), setReading)}
        />
        <DownloadButton file="moves.txt" text={`${text}\n`} />
        {!!played?.moves && (
          <a
            class="button primary"
            href={navigation.href(levelRoute({ kind: "link", fragment: played.fragment }))}
          >
            {t("Open the replay")}
          </a>
        )}
      </div>
    </Dialog>
  );
}
