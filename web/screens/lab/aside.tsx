import type { Experiment } from "../../runtime/protocol";
import type { LabState } from "../../state/lab";
import { levelRoute } from "../../state/route";
import { Button } from "../../ui/button";
import { saveAsFile } from "../../ui/files";
import { Select } from "../../ui/select";
import { useApp } from "../context";

/** What applies to the whole lab: the problem, drawing, and the prepared demonstrations. */
export function Aside({ lab, experiment }: { lab: LabState; experiment: Experiment }) {
  const { isDrawing, isPresenting, brush } = lab;
  const methods = lab.methods.value;
  const isComparing = methods.length > 1;
  const other = experiment.traces[0]?.algorithm === "dijkstra" ? "astar" : "dijkstra";
  const compare = () =>
    lab.choose(isComparing ? methods.slice(0, 1) : [...methods, { algorithm: other, weight: 1 }]);
  const toggle = (flag: typeof isDrawing) => () => {
    flag.value = !flag.value;
  };
  const { store } = useApp().saved;
  const download = (side: number, name: string) =>
    lab.figure(side).then(
      (svg) => svg && saveAsFile(name, svg, "image/svg+xml"),
      (error) => store.warn(`The figure could not be made: ${error.message}`),
    );
  function chooseBrush(tile: string): void {
    brush.value = tile;
  }
  return (
    <div class="aside">
      <div class="row">
        <Button name="Compare two" pressed={isComparing} onPress={compare} />
        <Button name="Present" icon="fit" onPress={toggle(isPresenting)} />
        {experiment.problems.length > 1 && (
          <Select
            label="Problem"
            value={experiment.problem}
            choices={experiment.problems}
            onChoose={(kind) => lab.chooseProblem(kind)}
          />
        )}
      </div>
      <div class="row">
        <Button name="Draw" icon="edit" pressed={isDrawing.value} onPress={toggle(isDrawing)} />
        {experiment.brushes.length > 1 && (
          <Select
            label="Tile"
            value={brush.value || `${experiment.brushes[0]?.[0]}`}
            choices={experiment.brushes}
            onChoose={chooseBrush}
          />
        )}
        <Button name="Reset the map" enabled={experiment.edits.length > 0} onPress={lab.reset} />
      </div>
      <div class="row">
        {experiment.traces.map(({ algorithm }, side) => (
          <Button
            key={side}
            name={["Download the figure", "Download the second"][side] as string}
            icon="download"
            tip="An SVG of this step, for a slide or an exam paper"
            onPress={() => download(side, `${algorithm}-step-${lab.stepper.step.value}.svg`)}
          />
        ))}
      </div>
      <details>
        <summary>How to read it</summary>
        <p>
          Round cells are open, square ones closed, and arrows point to parents. Where there is
          room, a cell has the numbers of the queue's table, the last one large. {experiment.remark}
        </p>
        <p>
          Drag either end to move it. Tap a cell to lay or clear a tile, or turn on Draw and drag.
        </p>
      </details>
      <Demonstrations />
    </div>
  );
}

function Demonstrations() {
  const { catalogue, navigation, options } = useApp();
  const demonstrations = catalogue.levels.filter((level) => level.lab_options);
  if (options.isEmbedded || !demonstrations.length) return null;
  return (
    <details>
      <summary>Demonstrations</summary>
      <ul class="demonstrations">
        {demonstrations.map(({ id, title, note, lab_options }) => (
          <li key={id}>
            <a
              href={navigation.href(
                levelRoute({ kind: "bundled", id }, "lab", Object.fromEntries(lab_options ?? [])),
              )}
            >
              {title}
            </a>
            {note}
          </li>
        ))}
      </ul>
    </details>
  );
}
