import { signal } from "@preact/signals";
import { cellText } from "../../board/geometry";
import { list, t, tc, tn } from "../../runtime/language";
import type { Cell, GraphDrawing } from "../../runtime/protocol";
import type { CodeState } from "../../state/code";
import type { Debugger, Stride } from "../../state/debug/debugger";
import type { ShownLayer } from "../../state/debug/variable-layers";
import { textOf } from "../../state/program-jobs";
import { hasBoard } from "../../state/puzzle";
import { Stepper } from "../../state/stepper";
import { Button, Select } from "../../ui/controls";
import { rich } from "../../ui/rich-text";
import { Scrubber } from "../../ui/scrubber";
import { colourOf } from "./layers-overlay";
import { Watch } from "./variables";

const STRIDES: Record<Stride, string> = {
  line: tc("how far one step goes", "a line"),
  over: tc("how far one step goes", "over calls"),
  loop: tc("how far one step goes", "a loop pass"),
  expansion: tc("how far one step goes", "an expansion"),
  move: tc("how far one step goes", "a move"),
};
const BUILT_IN_LAYERS = new Map([
  ["expanded so far", t("expanded so far")],
  ["your marks", t("your marks")],
]);
const MAX_CELLS_IN_WORDS = 12;
const NO_STEPS = new Stepper(signal(0), 0);

export function RunButtons({ code, onRun }: { code: CodeState; onRun(): void }) {
  const { isRunning, activity, stop } = code.queue;
  const name = tc("a program", "Run");
  return (
    <>
      <Button name={name} icon="play" kind="primary" enabled={!isRunning.value} onPress={onRun} />
      <Button name={t("Stop")} icon="stop" enabled={!!activity.value} onPress={stop} />
    </>
  );
}

/** The layers' switches, the timeline, and where the run has got to. */
export function DebugControls({ code }: { code: CodeState }) {
  const debug = code.debugger.value;
  if (!debug) {
    const activity = code.queue.activity.value;
    const note = activity === "recording" ? t("Recording the run…") : code.recordingNote.value;
    return (
      <div class="controls">
        <Scrubber stepper={NO_STEPS} />
        <div class="place">
          {code.shown.value && !activity && !note ? (
            <Button name={t("Step through it")} onPress={code.record} />
          ) : (
            <p class="figure">
              {note || t("After a run, step through it here, forwards and back.")}
            </p>
          )}
        </div>
      </div>
    );
  }
  const { stepper, stride, recording } = debug;
  const line = recording.lineAt(stepper.step.value);
  const run = code.shown.value;
  const file = debug.file.value;

  function chooseStride(name: string): void {
    stride.value = name as Stride;
  }
  return (
    <div class="controls">
      <Scrubber stepper={stepper} onStep={(direction) => debug.step(direction)} />
      <div class="place">
        <Select
          label={tc("how far one step goes", "Step")}
          value={stride.value}
          choices={debug.strides.map((name) => [name, STRIDES[name]] as const)}
          onChoose={chooseStride}
        />
        <p aria-live={stepper.playing.value ? "off" : "polite"}>
          {rich(progressOf(debug), { place: <b>{placeOf(line, file, stepper.isAtEnd)}</b> })}
        </p>
      </div>
      <code class="source-line mono" translate={false}>
        {run && textOf(run, file)?.split("\n")[line - 1]?.trim()}
      </code>
      <Watch code={code} debug={debug} />
      {hasBoard(code.puzzle.value) && <LayerSwitches debug={debug} graph={code.graph.value} />}
    </div>
  );
}

function placeOf(number: number, file: string, isAtEnd: boolean): string {
  const line = `${number}`;
  if (isAtEnd)
    return file
      ? t("Ended on line {line} of {file}", { line, file })
      : t("Ended on line {line}", { line });
  return file ? t("Next: line {line} of {file}", { line, file }) : t("Next: line {line}", { line });
}

function progressOf({ strides, expansions, moves }: Debugger): string {
  const [first, second] = [
    strides.includes("expansion") &&
      tn("{count} expansion", "{count} expansions", expansions.value.length),
    strides.includes("move") && tn("{count} move", "{count} moves", moves.value),
  ].filter((amount) => amount !== false);
  if (!first) return "{place}";
  // Translators: the place is like "Next: line 3", and the amounts like "2 expansions" and "5 moves".
  if (second) return t("{place}, after {first} and {second}", { first, second });
  // Translators: the place is like "Next: line 3", and the amount like "5 moves".
  return t("{place}, after {amount}", { amount: first });
}

function LayerSwitches({ debug, graph }: { debug: Debugger; graph: GraphDrawing | null }) {
  const layers = debug.layers.value;
  return (
    <fieldset class="layers" aria-label={t("Variables on the board")}>
      {layers.map((layer) => (
        <button
          type="button"
          key={layer.name}
          aria-pressed={debug.isOn(layer)}
          aria-description={inWords(layer, graph)}
          title={inWords(layer, graph)}
          onClick={() => debug.toggle(layer)}
        >
          <i class={`swatch ${layer.kind}`} style={{ "--colour": colourOf(layer, layers) }} />
          <span translate={layer.index < 0}>{BUILT_IN_LAYERS.get(layer.name) ?? layer.name}</span>
        </button>
      ))}
    </fieldset>
  );
}

function inWords({ kind, marks }: ShownLayer, graph: GraphDrawing | null): string {
  const name = (cell: Cell) => graph?.nodes[cell[1]]?.name ?? cellText(cell);

  const said = marks.slice(0, MAX_CELLS_IN_WORDS).map(({ cell, label, target }) => {
    if (target) return t("{place} to {target}", { place: name(cell), target: name(target) });
    return label && kind === "labels"
      ? t("{place} is {label}", { place: name(cell), label })
      : name(cell);
  });
  if (marks.length > said.length)
    said.push(tn("and {count} more", "and {count} more", marks.length - said.length));
  if (kind === "cell") return said[0] ?? (graph ? t("no node") : t("no cell"));
  return (graph ? ofNodes : ofCells)(marks.length, list(said))[kind];
}

const ofCells = (size: number, places: string) => ({
  shade: tn("a set of {count} cell: {places}", "a set of {count} cells: {places}", size, {
    places,
  }),
  order: tn(
    "a queue, next to leave first, of {count} cell: {places}",
    "a queue, next to leave first, of {count} cells: {places}",
    size,
    { places },
  ),
  labels: tn("labels of {count} cell: {places}", "labels of {count} cells: {places}", size, {
    places,
  }),
  arrows: tn("arrows of {count} cell: {places}", "arrows of {count} cells: {places}", size, {
    places,
  }),
  line: tn("a path of {count} cell: {places}", "a path of {count} cells: {places}", size, {
    places,
  }),
});

const ofNodes = (size: number, places: string) => ({
  shade: tn("a set of {count} node: {places}", "a set of {count} nodes: {places}", size, {
    places,
  }),
  order: tn(
    "a queue, next to leave first, of {count} node: {places}",
    "a queue, next to leave first, of {count} nodes: {places}",
    size,
    { places },
  ),
  labels: tn("labels of {count} node: {places}", "labels of {count} nodes: {places}", size, {
    places,
  }),
  arrows: tn("arrows of {count} node: {places}", "arrows of {count} nodes: {places}", size, {
    places,
  }),
  line: tn("a path of {count} node: {places}", "a path of {count} nodes: {places}", size, {
    places,
  }),
});
