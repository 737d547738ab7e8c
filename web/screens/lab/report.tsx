import type { Experiment, Explanation, Method, Trace } from "../../runtime/protocol";
import { count } from "../../ui/count";

interface Props {
  experiment: Experiment;
  method: Method;
  trace: Trace;
  step: number;
  explanation?: Explanation;
  onChange(change: Partial<Method>): void;
}

/** One method: its settings, its result, and its queue. */
export function Report({ experiment, method, trace, step, explanation, onChange }: Props) {
  const { cost, closed, informed } = trace;
  return (
    <section class="report" aria-label={new Map(experiment.algorithms).get(trace.algorithm)}>
      <div class="settings">
        <label class="field">
          Algorithm
          <select
            value={method.algorithm}
            onChange={(event) => onChange({ algorithm: event.currentTarget.value })}
          >
            {experiment.algorithms.map(([name, label]) => (
              <option key={name} value={name}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          Heuristic
          <select
            value={method.heuristic ?? trace.heuristic}
            disabled={!informed}
            onChange={(event) => onChange({ heuristic: event.currentTarget.value })}
          >
            {experiment.heuristics.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <label class="weight">
          Weight {method.weight}
          <input
            type="range"
            min={0}
            max={5}
            step={0.25}
            value={method.weight}
            disabled={!informed}
            onInput={(event) => onChange({ weight: event.currentTarget.valueAsNumber })}
          />
        </label>
      </div>
      <p class="result">
        <b>{count(closed.length, "cell")} expanded.</b>{" "}
        {cost === null ? (
          <b class="bad">No route.</b>
        ) : cost === experiment.cheapest ? (
          <b class="good">Cost {cost}: the cheapest.</b>
        ) : (
          <b class="bad">
            Cost {cost}: not the cheapest, which is {experiment.cheapest}.
          </b>
        )}
      </p>
      {explanation && (
        <>
          <p class="why">
            <b>Step {Math.min(step, closed.length)}.</b> {explanation.sentence}
          </p>
          <Queue explanation={explanation} terms={trace.terms} />
        </>
      )}
    </section>
  );
}

const Queue = ({ explanation, terms }: { explanation: Explanation; terms: string[] }) => (
  <table class="queue">
    <thead>
      <tr>
        <th>Queue of {explanation.waiting}</th>
        {terms.map((term) => (
          <th key={term}>{term}</th>
        ))}
      </tr>
    </thead>
    <tbody>
      {explanation.front.map(([cell, values]) => (
        <tr key={`${cell}`}>
          <td>({cell.join(", ")})</td>
          {terms.map((term, index) => (
            <td key={term}>{values[index]}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);
