import { t } from "../../runtime/language";
import type { ShareArguments } from "../../runtime/protocol";
import type { Play } from "../../state/play";
import { levelRoute, type Mode, type ModeOptions, optionsOf } from "../../state/route";
import { Button } from "../../ui/button";
import { CopyField, Dialog } from "../../ui/dialog";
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
