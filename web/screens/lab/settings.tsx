import type { MethodJson, Searches, TraceSummary } from "../../runtime/protocol";
import type { LabState } from "../../state/lab";
import { Select } from "../../ui/select";

const OWN = "your own…";

interface Props {
  lab: LabState;
  experiment: Searches;
  side: number;
}

export function Settings({ lab, experiment, side }: Props) {
  const methods = lab.methods.value;
  const [method, trace] = [methods[side] as MethodJson, experiment.traces[side] as TraceSummary];
  const status = lab.isEvaluating.value ? "Working it out…" : lab.expressionErrors.value[side];
  const onChange = (change: MethodJson) => lab.choose(methods.with(side, { ...method, ...change }));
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
        onChoose={(name) => onChange({ heuristic: name === OWN ? experiment.example : name })}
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
