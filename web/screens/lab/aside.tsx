import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { t, tc } from "../../runtime/language";
import type { LabState, MapLab } from "../../state/lab";
import { GRAPH } from "../../state/puzzle";
import { levelRoute } from "../../state/route";
import { Button, Select } from "../../ui/controls";
import { saveAsFile } from "../../ui/files";
import { useApp, useSavedWork } from "../context";
import { problemName } from "../level/names";
import { OwnLevels } from "../saved-lists";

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
  const methods = lab.methods.value;
  const traces = lab.experiment.value?.traces ?? [];
  const isComparing = methods.length > 1;
  const other = traces[0]?.algorithm === "dijkstra" ? "astar" : "dijkstra";
  const second = { algorithm: other, weight: 1, ties: methods[0]?.ties };
  const compare = () => lab.choose(isComparing ? methods.slice(0, 1) : [...methods, second]);
  const download = (side: number, name: string) =>
    lab.figure(side).then(
      (svg) => svg && saveAsFile(name, svg, "image/svg+xml"),
      (error) => store.warn(t("The figure could not be made: {reason}", { reason: error.message })),
    );
  function startAgain(): void {
    labs.remove(savedAs ?? "");
    navigation.go(navigation.displayedRoute.value);
  }
  return (
    <div class="aside">
      <div class="row">
        <Button name={t("Compare two")} pressed={isComparing} onPress={compare} />
        <Button
          name={tc("show to a class", "Present")}
          icon="fit"
          onPress={toggle(lab.isPresenting)}
        />
        {savedAs && labs.get(savedAs) && (
          <Button name={t("Start again")} icon="restart" onPress={startAgain} />
        )}
      </div>
      {tools}
      <div class="row">
        {traces.map(({ algorithm, closed }, side) => (
          <Button
            key={side}
            name={side ? t("Download the second") : t("Download the figure")}
            icon="download"
            enabled={closed.length > 0}
            tip={t("An SVG of this step, for a slide or an exam paper")}
            onPress={() => download(side, `${algorithm}-step-${lab.stepper.step.value}.svg`)}
          />
        ))}
      </div>
      <details>
        <summary>{t("How to read it")}</summary>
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
      <Button
        name={tc("on the map", "Draw")}
        icon="edit"
        pressed={isDrawing.value}
        onPress={toggle(isDrawing)}
      />
      {brushes.length > 1 && (
        <Select
          label={t("Tile")}
          value={brush.value || `${brushes[0]?.[0]}`}
          choices={brushes}
          onChoose={chooseBrush}
        />
      )}
      <Button name={t("Reset the map")} enabled={edits.length > 0} onPress={lab.reset} />
      {problems.length > 1 && (
        <Select
          label={t("Problem")}
          value={problem}
          choices={problems.map((name) => [name, problemName(name)] as const)}
          onChoose={(kind) => lab.chooseProblem(kind)}
        />
      )}
    </div>
  );
}

function Demonstrations() {
  const { catalogue, navigation } = useApp();
  const groups = [
    { name: t("Demonstrations"), shown: catalogue.levels.filter((each) => each.lab_options) },
    { name: t("Graphs"), shown: catalogue.graphs },
  ];
  return groups.map(({ name, shown }) => {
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
        {shown === catalogue.graphs && <OwnLevels game={GRAPH} />}
      </details>
    );
  });
}
