import { useLayoutEffect, useMemo } from "preact/hooks";
import { usePlay } from "../play/use-play";
import { LevelBar, Unopened } from "../site/level-bar";
import type { Puzzle } from "../site/puzzle";
import { layOpen } from "../storage/shelves";
import { Button } from "../ui/button";
import { Scrubber } from "../ui/scrubber";
import { Bench } from "./bench";
import { LabBoard } from "./boards";
import { Report } from "./report";

export function LabMode({ puzzle }: { puzzle: Puzzle }) {
  useMemo(() => layOpen(puzzle.key), [puzzle]);
  usePlay(puzzle); // It takes the mark now, so that a host page hears of it.
  const bench = useMemo(() => new Bench(puzzle.text), [puzzle]);
  useLayoutEffect(() => bench.pause, [bench]);
  const [experiment, methods, step] = [
    bench.experiment.value,
    bench.methods.value,
    bench.step.value,
  ];
  const game = (experiment ?? puzzle).view?.game;
  const isComparing = methods.length > 1;
  const compare = () =>
    bench.choose(
      isComparing ? methods.slice(0, 1) : [...methods, { algorithm: "dijkstra", weight: 1 }],
    );
  if (bench.problem.value) return <Unopened cause={bench.problem.value} canEdit />;

  return (
    <div class="screen" data-game={game}>
      <LevelBar
        mode="lab"
        title={experiment?.title || puzzle.title || ""}
        text={puzzle.text}
        game={game}
      />
      <main class={isComparing ? "lab comparing" : "lab"}>
        <div class="boards">
          <LabBoard bench={bench} side={0} />
          {isComparing && <LabBoard bench={bench} side={1} />}
        </div>
        <Scrubber
          at={step}
          length={bench.length.value}
          playing={bench.playing.value}
          onSeek={(to) => bench.seek(to)}
          onToggle={bench.togglePlay}
        />
        <div class="reports">
          {experiment &&
            methods.map((method, side) => {
              const trace = experiment.traces[side];
              const change = (to: object) => bench.choose(methods.with(side, { ...method, ...to }));
              const explanation = bench.explanations.value[side];
              return (
                trace && (
                  <Report
                    key={side}
                    onChange={change}
                    {...{ experiment, method, trace, step, explanation }}
                  />
                )
              );
            })}
        </div>
        <div class="aside">
          <div class="row">
            <Button name="Compare two" pressed={isComparing} onPress={compare} />
            <Button name="Reset the map" icon="restart" onPress={bench.reset} />
          </div>
          <p>
            Drag either end to move it, and elsewhere to lay or clear obstacles. Round cells are
            open, square ones closed, and arrows point to parents. Zoom in for g (left), h (right)
            and f, at 10 a step and 14 a diagonal. {experiment?.remark}
          </p>
        </div>
      </main>
    </div>
  );
}
