import { useLayoutEffect, useMemo } from "preact/hooks";
import { LabState } from "../../state/lab";
import type { Puzzle } from "../../state/puzzle";
import { Button } from "../../ui/button";
import { gameTheme } from "../../ui/game-theme";
import { Scrubber } from "../../ui/scrubber";
import { LevelBar } from "../level/bar";
import { CannotOpen } from "../level/cannot-open";
import { usePlay } from "../level/use-play";
import { LabBoard } from "./boards";
import { Report } from "./report";

export function LabScreen({ puzzle }: { puzzle: Puzzle }) {
  const play = usePlay(puzzle);
  const lab = useMemo(() => new LabState(play.session), [play]);
  useLayoutEffect(() => lab.pause, [lab]);
  const [experiment, methods, step] = [lab.experiment.value, lab.methods.value, lab.step.value];
  const game = (experiment ?? puzzle).view?.game;
  const isComparing = methods.length > 1;
  const compare = () =>
    lab.choose(
      isComparing ? methods.slice(0, 1) : [...methods, { algorithm: "dijkstra", weight: 1 }],
    );
  function toggleDrawing(): void {
    lab.isDrawing.value = !lab.isDrawing.value;
  }
  const error = play.error.value || lab.error.value;
  if (error) return <CannotOpen cause={error} canEdit />;

  return (
    <div class="screen" {...gameTheme(game)}>
      <LevelBar mode="lab" title={play.about.value.title} puzzle={puzzle} game={game} />
      <main class={isComparing ? "lab comparing" : "lab"}>
        <div class={lab.isDrawing.value ? "boards" : "boards scrolls"}>
          <LabBoard lab={lab} side={0} />
          {isComparing && <LabBoard lab={lab} side={1} />}
        </div>
        <Scrubber
          at={step}
          length={lab.length.value}
          playing={lab.playing.value}
          onSeek={(to) => lab.seek(to)}
          onToggle={lab.togglePlay}
        />
        <div class="reports">
          {experiment &&
            methods.map((method, side) => {
              const trace = experiment.traces[side];
              const change = (to: object) => lab.choose(methods.with(side, { ...method, ...to }));
              const explanation = lab.explanations.value[side];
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
            <Button name="Draw" icon="edit" pressed={lab.isDrawing.value} onPress={toggleDrawing} />
            <Button name="Reset the map" icon="restart" onPress={lab.reset} />
          </div>
          <p>
            Drag either end to move it. Tap a cell to lay or clear an obstacle, or turn on Draw and
            drag. Round cells are open, square ones closed, and arrows point to parents. Zoom in to
            see the numbers of the queue's table in each cell, the last one large.{" "}
            {experiment?.remark}
          </p>
        </div>
      </main>
    </div>
  );
}
