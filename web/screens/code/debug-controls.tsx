import { signal } from "@preact/signals";
import { cellText } from "../../board/geometry";
import type { Cell, GraphDrawing } from "../../runtime/protocol";
import type { CodeState } from "../../state/code";
import type { Debugger, Stride } from "../../state/debug/debugger";
import type { LayerKind } from "../../state/debug/layers";
import type { ShownLayer } from "../../state/debug/variable-layers";
import { textOf } from "../../state/program-jobs";
import { hasBoard } from "../../state/puzzle";
import { Stepper } from "../../state/stepper";
import { Button } from "../../ui/button";
import { count } from "../../ui/count";
import { Scrubber } from "../../ui/scrubber";
import { colourOf } from "./layers-overlay";
import { Watch } from "./watch";

const STRIDES: Record<Stride, string> = {
  line: "a line",
  over: "over calls",
  loop: "a loop pass",
  expansion: "an expansion",
  move: "a move",
};
const KINDS: Record<LayerKind, string> = {
  cell: "a cell",
  shade: "a set",
  order: "a queue, next to leave first,",
  labels: "labels",
  arrows: "arrows",
  line: "a path",
};
const MOST_CELLS_IN_WORDS = 12;
const NO_STEPS = new Stepper(signal(0), 0);

/** The layers' switches, the timeline, and where the run has got to. */
export function DebugControls({ code }: { code: CodeState }) {
  const debug = code.debugger.value;
  if (!debug) {
    return (
      <div class="controls">
        <Scrubber stepper={NO_STEPS} />
        <div class="place">
          {code.shown.value && !code.queue.activity.value && !code.recordingNote.value ? (
            <Button name="Step through it" onPress={code.record} />
          ) : (
            <p class="figure">
              {code.queue.activity.value === "recording"
                ? "Recording the run…"
                : code.recordingNote.value ||
                  "After a run, step through it here, forwards and back."}
            </p>
          )}
        </div>
      </div>
    );
  }
  const { stepper, stride, recording } = debug;
  const line = recording.lineAt(stepper.step.value);
  const [run, file] = [code.shown.value, debug.file.value];
  const where = `line ${line}${file && ` of ${file}`}`;
  const ticks = [
    debug.strides.includes("expansion") && count(debug.expansions.value.length, "expansion"),
    debug.strides.includes("move") && count(debug.moves.value, "move"),
  ];
  function chooseStride(event: Event): void {
    stride.value = (event.currentTarget as HTMLSelectElement).value as Stride;
  }
  return (
    <div class="controls">
      <Scrubber stepper={stepper} onStep={(direction) => debug.step(direction)} />
      <div class="place">
        <label class="field">
          Step
          <select value={stride.value} onChange={chooseStride}>
            {debug.strides.map((name) => (
              <option key={name} value={name}>
                {STRIDES[name]}
              </option>
            ))}
          </select>
        </label>
        <p aria-live={stepper.playing.value ? "off" : "polite"}>
          <b>{stepper.isAtEnd ? `Ended on ${where}` : `Next: ${where}`}</b>
          {ticks.some(Boolean) && `, after ${ticks.filter(Boolean).join(" and ")}`}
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

function LayerSwitches({ debug, graph }: { debug: Debugger; graph: GraphDrawing | null }) {
  const layers = debug.layers.value;
  return (
    <fieldset class="layers" aria-label="Variables on the board">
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
          <span translate={layer.index < 0}>{layer.name}</span>
        </button>
      ))}
    </fieldset>
  );
}

function inWords({ kind, marks }: ShownLayer, graph: GraphDrawing | null): string {
  const name = (cell: Cell) => graph?.nodes[cell[1]]?.name ?? cellText(cell);
  const place = graph ? "node" : "cell";
  const said = marks.slice(0, MOST_CELLS_IN_WORDS).map(({ cell, label, target }) => {
    if (target) return `${name(cell)} to ${name(target)}`;
    return label && kind === "labels" ? `${name(cell)} is ${label}` : name(cell);
  });
  if (marks.length > said.length) said.push(`and ${marks.length - said.length} more`);
  return kind === "cell"
    ? (said[0] ?? `no ${place}`)
    : `${KINDS[kind]} of ${count(marks.length, place)}: ${said.join(", ")}`;
}
