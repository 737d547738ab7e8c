// The parts of the lab that only a graph has: its picture, its search tree and its text.

import { useLayoutEffect, useRef } from "preact/hooks";
import { t, tn } from "../../runtime/language";
import type { GraphLab } from "../../state/lab";
import { burstOf } from "../../state/undoable-text";
import { Button } from "../../ui/controls";
import { DownloadButton, fileName } from "../../ui/files";
import { isInField, undoOrRedo } from "../../ui/keys";
import { GraphView } from "../board-view";

const MIN_DRAG = 4; // In the figure's pixels.
const MAX_FAULTS = 4;

interface Props {
  lab: GraphLab;
  side: number;
}

export function LabGraph({ lab, side, isFixed }: Props & { isFixed?: boolean }) {
  /** The node follows the pointer. Once it is let go, the engine lays out the rest. */
  function drag(name: string, group: SVGGElement, down: PointerEvent): void {
    const scale = group.getScreenCTM()?.a ?? 1;
    const shift = ({ clientX, clientY }: PointerEvent) =>
      [(clientX - down.clientX) / scale, (clientY - down.clientY) / scale] as const;
    const putBack = () => group.removeAttribute("transform");
    lab.stepper.pause();
    group.setPointerCapture(down.pointerId);
    group.onpointermove = (event) => group.setAttribute("transform", `translate(${shift(event)})`);
    group.onpointerup = group.onpointercancel = async (event) => {
      group.onpointermove = group.onpointerup = group.onpointercancel = null;
      const isDrag = event.type === "pointerup" && Math.hypot(...shift(event)) >= MIN_DRAG;
      if (!isDrag || !(await lab.moveNode(name, ...shift(event)))) putBack();
    };
  }
  return (
    <GraphView
      svg={lab.explanations.value[side]?.graph}
      steps={lab.stepper.step.value}
      onNode={isFixed ? undefined : drag}
    />
  );
}

export function Tree({ lab, side }: Props) {
  const svg = lab.explanations.value[side]?.tree ?? "";
  return <div class="tree graph" dangerouslySetInnerHTML={{ __html: svg }} />;
}

export function GraphSource({ lab }: { lab: GraphLab }) {
  const { value: text, canUndo, undo, redo } = lab.text;
  const error = lab.textError.value;
  const experiment = lab.experiment.value;
  const source = useRef<HTMLTextAreaElement>(null);
  function selectFault(): void {
    const lines = text.split("\n").slice(0, error?.details.line ?? 1);
    const end = lines.join("\n").length;
    source.current?.focus();
    source.current?.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  }
  /** The browser's own Undo also comes here from a field that has nothing left to undo. */
  function onBrowserUndo(event: InputEvent): void {
    const action = { historyUndo: undo, historyRedo: redo }[event.inputType];
    if (action) event.preventDefault();
    if (document.activeElement === source.current) action?.();
  }
  useLayoutEffect(() => {
    function undoByKey(event: KeyboardEvent): void {
      const isInOtherField = event.target !== source.current && isInField(event);
      const way = !isInOtherField && undoOrRedo(event);
      if (!way) return;
      event.preventDefault();
      lab.text[way]();
    }
    addEventListener("keydown", undoByKey);
    return () => removeEventListener("keydown", undoByKey);
  }, [lab]);
  return (
    <div class="graph-source">
      <label class="field source">
        {t("The graph as text")}
        <textarea
          ref={source}
          value={text}
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={!!error}
          onInput={(event) => lab.text.write(event.currentTarget.value, burstOf(event))}
          onBeforeInput={onBrowserUndo}
        />
      </label>
      <div class="faults" role="status">
        {error ? (
          <>
            <p class="bad">{error.message}</p>
            <Button name={t("Show me")} onPress={selectFault} />
          </>
        ) : (
          <Estimates lab={lab} />
        )}
      </div>
      <div class="row">
        <Button bare name={t("Undo")} icon="undo" enabled={canUndo.value} onPress={undo} />
        <DownloadButton file={fileName(experiment?.title || "graph", ".txt")} text={text} />
      </div>
    </div>
  );
}

function Estimates({ lab }: { lab: GraphLab }) {
  const { faults = [], has_estimates, reopening, traces } = lab.experiment.value ?? {};
  const [first] = lab.methods.value;
  const both = ["astar", "astar-reopen"];
  const areInUse = lab.methods.value.every(
    ({ heuristic = "given", weight = 1 }) => heuristic === "given" && weight === 1,
  );
  if (!faults.length && has_estimates && areInUse)
    return <p class="good">{t("The estimates are admissible and consistent.")}</p>;
  return (
    <>
      {faults.slice(0, MAX_FAULTS).map(({ reason }) => (
        <p key={reason} class="bad">
          {reason}
        </p>
      ))}
      {faults.length > MAX_FAULTS && (
        <p>
          {tn(
            "And {count} more, also in red.",
            "And {count} more, also in red.",
            faults.length - MAX_FAULTS,
          )}
        </p>
      )}
      {reopening && <p>{reopening.reason}</p>}
      {reopening && `${traces?.map(({ algorithm }) => algorithm)}` !== `${both}` && (
        <Button
          name={t("Show both")}
          onPress={() => lab.choose(both.map((algorithm) => ({ ties: first?.ties, algorithm })))}
        />
      )}
    </>
  );
}
