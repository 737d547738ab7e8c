import { useEffect, useState } from "preact/hooks";
import { t, tc, tn } from "../../runtime/language";
import type { Commands, Frame, ShareArguments } from "../../runtime/protocol";
import { movesOf } from "../../runtime/record";
import type { Play } from "../../state/play";
import { levelRoute, type Mode, type ModeOptions, optionsOf } from "../../state/route";
import { Button } from "../../ui/controls";
import { CopyField, Dialog } from "../../ui/dialog";
import { DownloadButton, OpenButton } from "../../ui/files";
import { usePromise } from "../../ui/use-promise";
import { useApp, useModeOptions } from "../context";

interface Props {
  mode: Mode;
  text: string;
  play?: Play;
  onClose(): void;
  onEmbed(): void;
  /** A graph has no moves, and no puzzle to play. */
  onMoves?(): void;
}

export function ShareDialog({ mode, text, play, onClose, onEmbed, onMoves }: Props) {
  const frame = play?.frame.value;
  const options = optionsOf(mode, useModeOptions());
  const label = { lab: t("Link to this lab, as it is now"), code: t("Link to this task") }[
    mode as string
  ];
  return (
    <Dialog title={t("Share")} onClose={onClose}>
      <p>{t("A link holds the whole level, so it needs no account and never expires.")}</p>
      {label && <Link of={{ level: text }} label={label} mode={mode} options={options} />}
      {onMoves && <Link label={t("Link to this puzzle")} of={{ level: text }} />}
      {!!frame?.cursor && (
        <Link label={t("Link to a replay of my moves")} of={{ record: frame.record }} />
      )}
      <div class="row">
        <Button name={t("Embed it in a page")} onPress={onEmbed} />
        {onMoves && <Button name={t("Moves as text")} onPress={onMoves} />}
      </div>
    </Dialog>
  );
}

interface LinkProps {
  label: string;
  of: ShareArguments;
  mode?: Mode;
  options?: ModeOptions;
}

function Link({ label, of, mode, options }: LinkProps) {
  const { engine, navigation } = useApp();
  const fragment = usePromise(() => engine.call("share", of));
  if (fragment === null) return <p>{t("Making the link…")}</p>;
  if (fragment instanceof Error)
    return <p class="bad">{t("No link yet: {reason}", { reason: fragment.message })}</p>;
  const href = navigation.href(levelRoute({ kind: "link", fragment }, mode, options));
  return <CopyField label={label} text={navigation.url(href).href} />;
}

interface MovesProps {
  level: string;
  frame?: Frame | null;
  onClose(): void;
}

/** A command file, out or in. One that comes in is a replay, and leaves the play as it is. */
export function MovesDialog({ level, frame, onClose }: MovesProps) {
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
