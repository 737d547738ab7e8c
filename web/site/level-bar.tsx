import { useState } from "preact/hooks";
import { EmbedDialog } from "../embed/dialog";
import type { Play } from "../play/play";
import type { GameName } from "../runtime/protocol";
import { Button } from "../ui/button";
import { Icon, type IconName } from "../ui/icon";
import { Problem } from "../ui/problem";
import { href, spelling } from "./address";
import { Bar } from "./bar";
import { MovesDialog } from "./moves-dialog";
import { IS_GUEST, isOffered, PAGE } from "./setting";
import { ShareDialog } from "./share";

const MODES: { mode: string; name: string; icon: IconName }[] = [
  { mode: "play", name: "Play", icon: "play" },
  { mode: "code", name: "Code", icon: "code" },
  { mode: "lab", name: "Lab", icon: "lab" },
  { mode: "edit", name: "Edit", icon: "edit" },
];

/** An embed has the mode that its author chose and, unless that is hidden, the lab. */
const FIRST_MODE = spelling.value.searchParams.get("mode") ?? "play";
const GUEST_MODES =
  PAGE === "embed" && isOffered("lab") && FIRST_MODE !== "lab" ? [FIRST_MODE, "lab"] : [];

function inMode(mode: string): string {
  const { searchParams, hash } = spelling.value;
  const { mode: _, ...query } = Object.fromEntries(searchParams);
  return href(mode === "play" ? query : { ...query, mode }, hash);
}

interface BarProps {
  mode: string;
  title: string;
  text: string;
  game?: GameName;
  play?: Play;
}

export function LevelBar({ mode: current, title, text, game, play }: BarProps) {
  const [dialog, setDialog] = useState<"share" | "embed" | "moves" | null>(null);
  const onClose = () => setDialog(null);
  const modes = MODES.filter(({ mode }) => !IS_GUEST || GUEST_MODES.includes(mode));
  const level = spelling.value.hash
    ? undefined
    : (spelling.value.searchParams.get("level") ?? undefined);
  function onEmbed(): void {
    if (!level) play?.assist(); // The snippet spells out the whole map.
    setDialog("embed");
  }
  return (
    <Bar title={title || "Untitled puzzle"} back={href(game && { game })}>
      <nav aria-label="Views of this level">
        {modes.map(({ mode, name, icon }) => (
          <a
            key={mode}
            class="button quiet"
            href={inMode(mode)}
            aria-label={name}
            aria-current={mode === current ? "page" : undefined}
          >
            <Icon name={icon} />
            <span>{name}</span>
          </a>
        ))}
      </nav>
      {!IS_GUEST && (
        <>
          <Button bare kind="quiet" name="Share" icon="share" onPress={() => setDialog("share")} />
          <Button kind="quiet roomy" name="Embed" onPress={onEmbed} />
        </>
      )}
      {dialog === "share" && (
        <ShareDialog {...{ text, play, onClose, onEmbed }} onMoves={() => setDialog("moves")} />
      )}
      {dialog === "moves" && (
        <MovesDialog level={text} frame={play?.frame.value} onClose={onClose} />
      )}
      {dialog === "embed" && <EmbedDialog {...{ level, title, text, onClose }} />}
    </Bar>
  );
}

export const Unopened = ({ cause, canEdit }: { cause: string; canEdit?: boolean }) => (
  <Problem title="This puzzle cannot be opened" cause={cause}>
    {canEdit && !IS_GUEST && (
      <a class="button" href={inMode("edit")}>
        Mend it in the editor
      </a>
    )}
    {!IS_GUEST && (
      <a class="button primary" href={href()}>
        See all the games
      </a>
    )}
  </Problem>
);
