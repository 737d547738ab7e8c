// What the lab says of one of its searches. It says nothing of one that has not been run.

import { useEffect, useRef, useState } from "preact/hooks";
import { list, t, tc, tn } from "../../runtime/language";
import type { Searches, TraceSummary } from "../../runtime/protocol";
import type { LabState } from "../../state/lab";
import { heuristicName, TIES } from "../level/names";

const formatCost = (number: number) =>
  number
    .toLocaleString("en", { maximumFractionDigits: 4 })
    .replaceAll(",", tc("between thousands", ","));

interface Props {
  lab: LabState;
  side: number;
}

export function Heading({ lab, side, isInLesson }: Props & { isInLesson?: boolean }) {
  const Name = isInLesson ? "b" : "h2";
  const experiment = lab.experiment.value;
  const trace = experiment?.traces[side];
  if (!experiment || !trace) return <header />;
  const weights = lab.methods.value.map(({ weight }) => weight);
  const failure = !lab.isEvaluating.value && lab.expressionErrors.value[side];
  return (
    <header>
      <Name>{methodName(experiment, side, weights)}</Name>
      {trace.closed.length ? (
        <Result cheapest={experiment.cheapest} trace={trace} step={lab.stepper.step.value} />
      ) : (
        <p class={failure ? "result bad" : "result"}>
          {failure ? t("No result: the expression has a fault.") : t("Waiting for the expression…")}
        </p>
      )}
    </header>
  );
}

/** How far a search has got and, once it is over, what it found. */
function Result(props: { cheapest: number | null; trace: TraceSummary; step: number }) {
  const { cheapest, trace, step } = props;
  const { cost, closed, expanded } = trace;
  const isOver = step >= closed.length;
  // Translators: the number of states that a search has expanded.
  const progress = tn("{count} expanded.", "{count} expanded.", Math.min(step, expanded));
  return (
    <p class="result">
      <b>{progress}</b>{" "}
      {!isOver ? null : cost === null ? (
        <b class="bad">{trace.gave_up ? t("Stopped unfinished.") : t("No route.")}</b>
      ) : cheapest === null ? (
        <b>{t("Cost {cost}.", { cost: formatCost(cost) })}</b>
      ) : cost === cheapest ? (
        <b class="good">{t("Cost {cost}: the cheapest.", { cost: formatCost(cost) })}</b>
      ) : (
        <b class="bad">
          {t("Cost {cost}: not the cheapest, which is {cheapest}.", {
            cost: formatCost(cost),
            cheapest: formatCost(cheapest),
          })}
        </b>
      )}
    </p>
  );
}

export function Why({ lab, side }: Props) {
  const steps = lab.experiment.value?.traces[side]?.closed.length;
  return (
    <p class="why">
      {!!steps && (
        <>
          <b>{t("Step {number}.", { number: Math.min(lab.stepper.step.value, steps) })}</b>{" "}
          {lab.explanations.value[side]?.sentence}
        </>
      )}
    </p>
  );
}

export function Queue({ lab, side }: Props) {
  const trace = lab.experiment.value?.traces[side];
  const explanation = lab.explanations.value[side];
  if (!trace?.closed.length || !explanation) return null;
  return (
    <table class="queue">
      <thead>
        <tr>
          <th>
            {trace.algorithm === "dfs"
              ? t("Stack of {size}", { size: explanation.waiting })
              : t("Queue of {size}", { size: explanation.waiting })}
          </th>
          {trace.terms.map((term) => (
            <th key={term}>{term}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {explanation.front.map(([state, values], place) => (
          <tr key={place}>
            <td>{state}</td>
            {trace.terms.map((term, index) => (
              <td key={term}>{values[index]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The rows of `mazework trace`, as far as the step that is shown. */
export function Table({ lab, side }: Props) {
  const [[headings = [], ...rows], setTable] = useState<string[][]>([]);
  const experiment = lab.experiment.value;
  const step = lab.stepper.step.value;
  useEffect(() => {
    lab.table(side).then((table) => table && setTable(table));
  }, [experiment]);
  const box = useRef<HTMLElement>(null);
  useEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [step, rows.length]);
  const isCutShort =
    step > rows.length && rows.length < (experiment?.traces[side]?.closed.length ?? 0);
  if (!headings.length) return null;
  return (
    <section
      class="steps"
      aria-label={side ? t("Second table") : t("Table")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
      tabIndex={0}
      ref={box}
    >
      <table translate={false}>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, step).map((row) => (
            <tr key={row[0]}>
              {row.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {isCutShort && (
        <p class="figure">
          {tn(
            "Only the first {count} step is listed.",
            "Only the first {count} steps are listed.",
            rows.length,
          )}
        </p>
      )}
    </section>
  );
}

/** What a method is called: its algorithm, and whatever sets it apart from the other one. */
function methodName(experiment: Searches, side: number, weights: (number | undefined)[]): string {
  const trace = experiment.traces[side] as TraceSummary;
  const other = experiment.traces[1 - side];
  const isTwin = other?.algorithm === trace.algorithm;
  const weight = weights[side] ?? 1;
  const parts = [
    new Map(experiment.algorithms).get(trace.algorithm),
    trace.uses_heuristic &&
      (trace.is_expression || (isTwin && other.heuristic !== trace.heuristic)) &&
      heuristicName(trace.heuristic),
    trace.uses_weight &&
      (weight !== 1 || (isTwin && weights[1 - side] !== weight)) &&
      t("weight {weight}", { weight }),
    isTwin && other.ties !== trace.ties && TIES[trace.ties ?? ""],
  ];
  return list(parts.filter((part): part is string => !!part));
}
