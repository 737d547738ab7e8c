import type { Experiment, ExplanationJson, TraceJson } from "../../runtime/protocol";

const figure = (number: number) => number.toLocaleString("en");

/** How far a search has got and, once it is over, what it found. */
export function Result({
  experiment,
  trace,
  step,
}: {
  experiment: Experiment;
  trace: TraceJson;
  step: number;
}) {
  const { cost, closed, expanded } = trace;
  const { cheapest } = experiment;
  const isOver = step >= closed.length;
  return (
    <p class="result">
      <b>{figure(Math.min(step, expanded))} expanded.</b>{" "}
      {!isOver ? null : cost === null ? (
        <b class="bad">{trace.gave_up ? "Stopped unfinished." : "No route."}</b>
      ) : cheapest === null ? (
        <b>Cost {figure(cost)}.</b>
      ) : cost === cheapest ? (
        <b class="good">Cost {figure(cost)}: the cheapest.</b>
      ) : (
        <b class="bad">
          Cost {figure(cost)}: not the cheapest, which is {figure(cheapest)}.
        </b>
      )}
    </p>
  );
}

export const Why = ({
  explanation,
  trace,
  step,
}: {
  explanation?: ExplanationJson;
  trace: TraceJson;
  step: number;
}) => (
  <p class="why">
    <b>Step {figure(Math.min(step, trace.closed.length))}.</b> {explanation?.sentence}
  </p>
);

export const Queue = ({
  explanation,
  trace,
}: {
  explanation: ExplanationJson;
  trace: TraceJson;
}) => (
  <table class="queue">
    <thead>
      <tr>
        <th>
          {trace.algorithm === "dfs" ? "Stack" : "Queue"} of {figure(explanation.waiting)}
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

/** What a method is called: its algorithm, and whatever sets it apart from the other one. */
export function methodName(
  experiment: Experiment,
  side: number,
  weights: (number | undefined)[],
): string {
  const [trace, other] = [experiment.traces[side] as TraceJson, experiment.traces[1 - side]];
  const isTwin = other?.algorithm === trace.algorithm;
  const weight = weights[side] ?? 1;
  return [
    new Map(experiment.algorithms).get(trace.algorithm),
    trace.uses_heuristic &&
      (trace.is_expression || (isTwin && other.heuristic !== trace.heuristic)) &&
      trace.heuristic,
    trace.uses_weight &&
      (weight !== 1 || (isTwin && weights[1 - side] !== weight)) &&
      `weight ${weight}`,
    isTwin && other.ties !== trace.ties && `ties to the ${trace.ties}`,
  ]
    .filter(Boolean)
    .join(", ");
}
