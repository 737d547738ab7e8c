import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { LabState } from "../../state/lab";
import type { MapLab } from "../../state/map-lab";
import { GRAPH } from "../../state/puzzle";
import { levelRoute } from "../../state/route";
import { Button } from "../../ui/button";
import { saveAsFile } from "../../ui/files";
import { Select } from "../../ui/select";
import { useApp, useSavedWork } from "../context";
import { OwnLevels } from "../own-levels";

const toggle = (flag: Signal<boolean>) => () => {
  flag.value = !flag.value;
};

interface Props {
  lab: LabState;
  /** In an embed, what the lab is saved under. */
  savedAs?: string;
  tools?: ComponentChildren;
  /** How to read the picture. */
  children: ComponentChildren;
}

/** What applies to the whole lab, and the prepared demonstrations. */
export function Aside({ lab, savedAs, tools, children }: Props) {
  const { navigation, options } = useApp();
  const { store, labs } = useSavedWork();
  const [methods, traces] = [lab.methods.value, lab.experiment.value?.traces ?? []];
  const isComparing = methods.length > 1;
  const other = traces[0]?.algorithm === "dijkstra" ? "astar" : "dijkstra";
  const second = { algorithm: other, weight: 1, ties: methods[0]?.ties };
  const compare = () => lab.choose(isComparing ? methods.slice(0, 1) : [...methods, second]);
  const download = (side: number, name: string) =>
    lab.figure(side).then(
      (svg) => svg && saveAsFile(name, svg, "image/svg+xml"),
      (error) => store.warn(`The figure could not be made: ${error.message}`),
    );
  function startAgain(): void {
    labs.remove(savedAs ?? "");
    navigation.go(navigation.displayedRoute.value);
  }
  return (
    <div class="aside">
      <div class="row">
        <Button name="Compare two" pressed={isComparing} onPress={compare} />
        <Button name="Present" icon="fit" onPress={toggle(lab.isPresenting)} />
        {savedAs && labs.get(savedAs) && (
          <Button name="Start again" icon="restart" onPress={startAgain} />
        )}
      </div>
      {tools}
      <div class="row">
        {traces.map(({ algorithm, closed }, side) => (
          <Button
            key={side}
            name={["Download the figure", "Download the second"][side] as string}
            icon="download"
            enabled={closed.length > 0}
            tip="An SVG of this step, for a slide or an exam paper"
            onPress={() => download(side, `${algorithm}-step-${lab.stepper.step.value}.svg`)}
          />
        ))}
      </div>
      <details>
        <summary>How to read it</summary>
        {children}
      </details>
      {!options.isEmbedded && <Demonstrations />}
    </div>
  );
}

export function DrawingTools({ lab }: { lab: MapLab }) {
  const { isDrawing, brush } = lab;
  const { problem = "", problems = [], brushes = [], edits = [] } = lab.experiment.value ?? {};
  function chooseBrush(tile: string): void {
    brush.value = tile;
  }
  return (
    <div class="row">
      <Button name="Draw" icon="edit" pressed={isDrawing.value} onPress={toggle(isDrawing)} />
      {brushes.length > 1 && (
        <Select
          label="Tile"
          value={brush.value || `${brushes[0]?.[0]}`}
          choices={brushes}
          onChoose={chooseBrush}
        />
      )}
      <Button name="Reset the map" enabled={edits.length > 0} onPress={lab.reset} />
      {problems.length > 1 && (
        <Select
          label="Problem"
          value={problem}
          choices={problems}
          onChoose={(kind) => lab.chooseProblem(kind)}
        />
      )}
    </div>
  );
}

function Demonstrations() {
  const { catalogue, navigation } = useApp();
  const groups = { Demonstrations: catalogue.levels, Graphs: catalogue.graphs };
  return Object.entries(groups).map(([name, entries]) => {
    const shown = entries.filter(({ lab_options }) => lab_options || name === "Graphs");
    if (!shown.length) return null;
    return (
      <details key={name}>
        <summary>{name}</summary>
        <ul class="demonstrations">
          {shown.map(({ id, title, note, lab_options }) => {
            const options = Object.fromEntries(lab_options ?? []);
            return (
              <li key={id}>
                <a href={navigation.href(levelRoute({ kind: "bundled", id }, "lab", options))}>
                  {title}
                </a>
                {note}
              </li>
            );
          })}
        </ul>
        {name === "Graphs" && <OwnLevels game={GRAPH} />}
      </details>
    );
  });
}
