import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Viewpoint } from "../../board/camera";
import { sentences, t } from "../../runtime/language";
import { OwnLevel } from "../../state/own-level";
import { GRAPH, type Puzzle } from "../../state/puzzle";
import type { ModeOptions } from "../../state/route";
import { isUntitled, UNTITLED_GRAPH, writtenTitle } from "../../state/titles";
import { rich } from "../../ui/rich-text";
import { useApp, usePlay } from "../context";
import { CannotOpen } from "../level/cannot-open";
import { Aside, DrawingTools } from "./aside";
import { LabBoard } from "./boards";
import { LabFrame } from "./frame";
import { GraphSource, LabGraph, Tree } from "./graph";
import { Table } from "./report";
import { useGraphLab, useInitialSettings, useMapLab, useSavedSettings } from "./use-lab";

interface Props {
  puzzle: Puzzle;
  options: ModeOptions;
}

export function MapLabScreen({ puzzle, options }: Props) {
  const play = usePlay(puzzle);
  const viewpoint = useMemo(() => new Viewpoint(), []);
  const initial = useInitialSettings(puzzle.text, options);
  const lab = useMapLab(play.session, initial.options);
  useSavedSettings(lab, initial);
  const [hasTables, setHasTables] = useState(false);
  const error = play.error.value || lab.error.value;
  if (error) return <CannotOpen cause={error} canEdit />;

  const { title, note } = play.about.value;
  return (
    <LabFrame
      lab={lab}
      puzzle={puzzle}
      game={(lab.experiment.value ?? puzzle).view?.game}
      title={title}
      // A campaign's notes are about playing.
      note={!puzzle.bundledId || puzzle.pack === "demos" ? note : ""}
      kind={lab.isDrawing.value ? "" : "scrolls"}
      board={(side) => <LabBoard lab={lab} side={side} viewpoint={viewpoint} />}
      report={(side) => (
        <details open={hasTables} onToggle={(event) => setHasTables(event.currentTarget.open)}>
          <summary>{t("The table of every step")}</summary>
          {hasTables && <Table lab={lab} side={side} />}
        </details>
      )}
      aside={
        <Aside lab={lab} savedAs={initial.key} tools={<DrawingTools lab={lab} />}>
          <p>
            {sentences(
              t(
                "Round cells are open, square ones closed, and arrows point to parents. Where there is room, a cell has the numbers of the queue's table, the last one large.",
              ),
              lab.experiment.value?.remark,
            )}
          </p>
          <p>
            {t(
              "Drag either end to move it. Tap a cell to lay or clear a tile, or turn on Draw and drag.",
            )}
          </p>
        </Aside>
      }
    />
  );
}

export function GraphLabScreen({ puzzle, options }: Props) {
  const { saved, navigation } = useApp();
  const initial = useInitialSettings(puzzle.text, options);
  const lab = useGraphLab(initial.text, initial.options);
  useSavedSettings(lab, initial, lab.text);
  const experiment = lab.experiment.value;
  const text = lab.text.value;
  // A bundled graph's title comes translated. What is stored is the written one.
  const firstTitle = puzzle.bundledId ? writtenTitle(puzzle.text) : (puzzle.title ?? "");
  const title = experiment?.title ?? firstTitle;
  const untitled = puzzle.title && isUntitled(puzzle.title) ? puzzle.title : UNTITLED_GRAPH;
  const [own] = useState(
    () => new OwnLevel(puzzle, saved, (id) => navigation.rename({ kind: "own", id })),
  );
  useLayoutEffect(() => {
    const isSavedHere = !initial.key && (text !== puzzle.text || own.hasBeenSaved);
    if (isSavedHere) own.save(text, { game: GRAPH, title }, GRAPH);
  }, [text, title]);
  if (lab.error.value) return <CannotOpen cause={lab.error.value} />;

  return (
    <LabFrame
      lab={lab}
      puzzle={{ ...puzzle, text }}
      title={(title === firstTitle && title ? puzzle.title : title) || untitled}
      note={experiment?.note}
      kind="of-graph"
      board={(side) => (
        <>
          <LabGraph lab={lab} side={side} />
          <Tree lab={lab} side={side} />
        </>
      )}
      aside={
        <Aside lab={lab} savedAs={initial.key}>
          <p>
            {t(
              "Green nodes are open and purple ones closed. A white disc gives the order in which they were closed, and a thick edge is the best way known to a node. The start has an arrow, and a goal a double ring.",
            )}
          </p>
          <p>
            {rich(t("In the text, {arrow} goes one way and {line} both. Drag a node to move it."), {
              arrow: <code>A -&gt; B 3</code>,
              line: <code>A -- B 3</code>,
            })}
          </p>
        </Aside>
      }
    >
      <div class="tables">
        {lab.methods.value.map((_, side) => (
          <Table key={side} lab={lab} side={side} />
        ))}
      </div>
      <GraphSource lab={lab} />
    </LabFrame>
  );
}
