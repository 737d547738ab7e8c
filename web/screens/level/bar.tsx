import { useState } from "preact/hooks";
import type { GameName } from "../../runtime/protocol";
import { peekRecord } from "../../runtime/record";
import type { Play } from "../../state/play";
import type { Puzzle } from "../../state/puzzle";
import { levelRoute, type Mode, type Route } from "../../state/route";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { Bar } from "../bar";
import { useApp } from "../context";
import { EmbedDialog } from "./embed-dialog";
import { helpWarning } from "./help-warning";
import { MovesDialog } from "./moves-dialog";
import { ShareDialog } from "./share-dialog";

const MODE_NAMES: Record<Mode, string> = { play: "Play", code: "Code", lab: "Lab", edit: "Edit" };

interface Props {
  mode: Mode;
  puzzle: Puzzle;
  title: string;
  /** The level's text, if it is no longer the puzzle's. */
  text?: string;
  game?: GameName;
  play?: Play;
}

/** The bar over a level: its title, the other modes, and the ways to share it. */
export function LevelBar({ mode: current, puzzle, title, text = puzzle.text, game, play }: Props) {
  const { options, navigation, saved, confirm, isStrict } = useApp();
  const [dialog, setDialog] = useState<"share" | "embed" | "moves" | null>(null);
  const onClose = () => setDialog(null);
  const onEmbed = () => setDialog("embed");
  const route = navigation.displayedRoute.value;
  const source = route.screen === "level" ? route.source : null;
  const level = source?.kind === "bundled" ? source.id : undefined;

  /** The lab and the editor show the whole map. */
  function warnOfHelp(event: MouseEvent, mode: Mode, to: Route): void {
    const { key = "", ownId, replay } = puzzle;
    const frame = play?.frame.value;
    const isAssisted = frame?.assisted ?? peekRecord(saved.plays.get(key)?.record)?.assisted;
    const isOver = frame?.view.status === "won" || (frame?.view.status === "lost" && !isStrict);
    const showsMap = (each: Mode) => each === "lab" || each === "edit";
    if (!showsMap(mode) || showsMap(current) || ownId || replay || isAssisted || isOver) return;
    event.preventDefault();
    event.stopPropagation();
    const place = mode === "lab" ? "lab" : "editor";
    confirm(
      helpWarning(`The ${place} shows the whole map. That`, isStrict, `Open the ${place}`),
    ).then((isYes) => isYes && navigation.go(to));
  }

  return (
    <Bar
      title={title || "Untitled puzzle"}
      back={game ? { screen: "picker", game } : { screen: "home" }}
    >
      <nav aria-label="Views of this level">
        {source &&
          options.modes.map((mode) => (
            <a
              key={mode}
              class="button quiet"
              href={navigation.href(levelRoute(source, mode))}
              aria-label={MODE_NAMES[mode]}
              onClick={(event) => warnOfHelp(event, mode, levelRoute(source, mode))}
              aria-current={mode === current ? "page" : undefined}
            >
              <Icon name={mode} />
              <span>{MODE_NAMES[mode]}</span>
            </a>
          ))}
      </nav>
      {!options.isEmbedded && (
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
      {dialog === "embed" && (
        <EmbedDialog {...{ level, title, text, onClose }} playKey={puzzle.key} />
      )}
    </Bar>
  );
}
