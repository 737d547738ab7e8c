import type { Experiment, MethodJson, TraceJson } from "../../runtime/protocol";
import { Select } from "../../ui/select";

const OWN = "your own…";

interface Props {
  experiment: Experiment;
  method: MethodJson;
  trace: TraceJson;
  /** About the expression, if there is one: why it failed, or that it is being worked out. */
  status?: string;
  onChange(change: Partial<MethodJson>): void;
}

export function Settings({ experiment, method, trace, status, onChange }: Props) {
  const example = experiment.are_states_cells ? "dr + dc" : "len(food)";
  const weight = method.weight ?? 1;
  return (
    <div class="settings">
      <Select
        label="Algorithm"
        value={trace.algorithm}
        choices={experiment.algorithms}
        onChoose={(algorithm) => onChange({ algorithm })}
      />
      <Select
        label="Ties go to"
        value={trace.ties ?? "oldest"}
        choices={experiment.ties}
        enabled={!!trace.ties}
        onChoose={(ties) => onChange({ ties })}
      />
      <Select
        label="Heuristic"
        value={trace.is_expression ? OWN : trace.heuristic}
        choices={[...experiment.heuristics, OWN]}
        enabled={trace.uses_heuristic}
        onChoose={(name) => onChange({ heuristic: name === OWN ? example : name })}
      />
      <label class="field weight">
        Weight {weight}
        <input
          type="range"
          min={0}
          max={Math.max(5, weight)}
          step={0.25}
          value={weight}
          disabled={!trace.uses_weight}
          onInput={(event) => onChange({ weight: event.currentTarget.valueAsNumber })}
        />
      </label>
      {trace.is_expression && trace.uses_heuristic && (
        <div class="expression">
          <label class="field">
            Python expression
            <input
              class="mono"
              key={method.heuristic}
              defaultValue={method.heuristic}
              spellcheck={false}
              autocapitalize="off"
              onChange={(event) => onChange({ heuristic: event.currentTarget.value })}
            />
          </label>
          <p role="status" class={status ? "bad" : "figure"}>
            {status || (
              <>
                It can use <span translate={false}>{experiment.variables.join(", ")}</span>.
              </>
            )}
          </p>
        </div>
      )}
    </div>
  );
}
