import type { ComponentChildren } from "preact";
import { gameTheme } from "../../painters";
import { t, tc } from "../../runtime/language";
import type { GameName } from "../../runtime/protocol";
import type { LabState } from "../../state/lab";
import type { Puzzle } from "../../state/puzzle";
import { shownTitle } from "../../state/titles";
import { IconButton } from "../../ui/button";
import { Scrubber } from "../../ui/scrubber";
import { useApp } from "../context";
import { LevelBar } from "../level/bar";
import { usePresenting } from "./presenting";
import { Heading, Queue, Why } from "./report";
import { Settings } from "./settings";

interface Props {
  lab: LabState;
  /** As it now is, for the bar to share. */
  puzzle: Puzzle;
  game?: GameName;
  title: string;
  note?: string;
  /** Classes, for the layout. */
  kind: string;
  board(side: number): ComponentChildren;
  /** Below a side's queue. */
  report?(side: number): ComponentChildren;
  aside: ComponentChildren;
  children?: ComponentChildren;
}

/** The lab, for a map or a graph: one search or two, the timeline, and their settings. */
export function LabFrame(props: Props) {
  const { lab, puzzle, game, title, note, kind, board, report, aside, children } = props;
  const { catalogue } = useApp();
  usePresenting(lab);
  const [experiment, isPresenting] = [lab.experiment.value, lab.isPresenting.value];
  const sides = [...lab.methods.value.keys()];
  function stopPresenting(): void {
    lab.isPresenting.value = false;
  }
  const modes = [sides.length > 1 && "comparing", isPresenting && "presenting"].filter(Boolean);
  return (
    <div class="screen" {...gameTheme(game)}>
      {!isPresenting && <LevelBar mode="lab" title={title} puzzle={puzzle} game={game} />}
      <main class={["lab", kind, ...modes].join(" ")}>
        <div class="about">
          {isPresenting && (
            <header>
              <h1>{title ? shownTitle(title, catalogue) : t("Search lab")}</h1>
              <IconButton name={t("Stop presenting")} icon="close" onPress={stopPresenting} />
            </header>
          )}
          {note && !isPresenting && <p>{note}</p>}
          {experiment?.warnings.map(({ reason }) => (
            <p key={reason} class="bad" role="alert">
              {reason}
            </p>
          ))}
        </div>
        <div class="boards">
          {sides.map((side) => (
            <div class="side" key={side}>
              <Heading lab={lab} side={side} />
              {board(side)}
              {isPresenting && <Why lab={lab} side={side} />}
              {isPresenting && <Queue lab={lab} side={side} />}
            </div>
          ))}
        </div>
        <Scrubber stepper={lab.stepper} playName={tc("animation", "Play")} />
        {(experiment || puzzle.isGraph) && !isPresenting && (
          <div class="panels">
            {sides
              .filter((side) => experiment?.traces[side])
              .map((side) => (
                <section
                  class="report"
                  key={side}
                  aria-label={side ? t("Second method") : t("Method")}
                >
                  <Settings lab={lab} side={side} />
                  <Why lab={lab} side={side} />
                  <Queue lab={lab} side={side} />
                  {report?.(side)}
                </section>
              ))}
            {aside}
          </div>
        )}
        {!isPresenting && children}
      </main>
    </div>
  );
}
