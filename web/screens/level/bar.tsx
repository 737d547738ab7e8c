import { useState } from "preact/hooks";
import { t } from "../../runtime/language";
import type { GameName } from "../../runtime/protocol";
import type { Play } from "../../state/play";
import type { Puzzle } from "../../state/puzzle";
import { type LevelRoute, levelRoute, type Mode } from "../../state/route";
import { shownTitle } from "../../state/titles";
import { Button, Icon } from "../../ui/controls";
import { Bar, ManualLink } from "../bar";
import { useApp, useModeOptions } from "../context";
import { EmbedDialog } from "./embed-dialog";
import { useHelpWarning } from "./help-warning";
import { MODE_NAMES } from "./names";
import { MovesDialog, ShareDialog } from "./share-dialog";

const MANUAL_PAGES: Record<Mode, string> = {
  play: "rules",
  code: "students",
  lab: "search",
  edit: "levels",
};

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
  const { catalogue, options, navigation } = useApp();
  const [dialog, setDialog] = useState<"share" | "embed" | "moves" | null>(null);
  const onClose = () => setDialog(null);
  const onEmbed = () => setDialog("embed");
  const route = navigation.displayedRoute.value;
  const source = route.screen === "level" ? route.source : null;
  const level = source?.kind === "bundled" ? source.id : undefined;

  const modes = puzzle.isGraph
    ? options.modes.filter((mode) => mode === "code" || mode === "lab")
    : options.modes;
  const modeOptions = useModeOptions();
  const goWithWarning = useHelpWarning(puzzle, play);
  const links = source ? modes.map((mode) => levelRoute(source, mode, modeOptions)) : [];

  function onLinkClick(event: MouseEvent, to: LevelRoute): void {
    if (!goWithWarning(to)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <Bar
      title={shownTitle(title, catalogue)}
      back={game && !catalogue.assignment ? { screen: "picker", game } : { screen: "home" }}
    >
      <nav
        id="views"
        aria-label={t("Views of this level")}
        popover={options.isEmbedded ? undefined : "auto"}
      >
        {links.map((to) => (
          <a
            key={to.mode}
            class="button quiet"
            href={navigation.href(to)}
            aria-label={MODE_NAMES[to.mode]}
            onClick={(event) => onLinkClick(event, to)}
            aria-current={to.mode === current ? "page" : undefined}
          >
            <Icon name={to.mode} />
            <span>{MODE_NAMES[to.mode]}</span>
          </a>
        ))}
        <ManualLink page={puzzle.isGraph ? "graphs" : MANUAL_PAGES[current]} />
      </nav>
      {!options.isEmbedded && (
        <>
          <Button kind="quiet" name={t("Share")} icon="share" onPress={() => setDialog("share")} />
          <Button kind="quiet roomy" name={t("Embed")} onPress={onEmbed} />
          <button type="button" class="quiet menu" aria-label={t("Menu")} popovertarget="views">
            <Icon name="more" />
          </button>
        </>
      )}
      {dialog === "share" && (
        <ShareDialog
          mode={current}
          text={text}
          play={play}
          onClose={onClose}
          onEmbed={onEmbed}
          onMoves={puzzle.isGraph ? undefined : () => setDialog("moves")}
        />
      )}
      {dialog === "moves" && (
        <MovesDialog level={text} frame={play?.frame.value} onClose={onClose} />
      )}
      {dialog === "embed" && (
        <EmbedDialog
          firstMode={current}
          level={level}
          title={title}
          text={text}
          onClose={onClose}
          playKey={puzzle.key}
          isGraph={puzzle.isGraph}
        />
      )}
    </Bar>
  );
}
