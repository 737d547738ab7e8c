import { list, t, tc } from "../../runtime/language";
import type { MethodJson, Searches, TraceSummary } from "../../runtime/protocol";
import type { LabState } from "../../state/lab";
import { Select } from "../../ui/controls";
import { rich } from "../../ui/rich-text";
import { heuristicName } from "../level/names";

const OWN = "own-expression";

export function Settings({ lab, side }: { lab: LabState; side: number }) {
  const experiment = lab.experiment.value as Searches;
  const methods = lab.methods.value;
  const method = methods[side] as MethodJson;
  const trace = experiment.traces[side] as TraceSummary;
  const status = lab.isEvaluating.value ? t("Working it out…") : lab.expressionErrors.value[side];
  const onChange = (change: MethodJson) => lab.choose(methods.with(side, { ...method, ...change }));
  const weight = method.weight ?? 1;
  return (
    <div class="settings">
      <Select
        label={t("Algorithm")}
        value={trace.algorithm}
        choices={experiment.algorithms}
        onChoose={(algorithm) => onChange({ algorithm })}
      />
      <Select
        label={t("Ties go to")}
        value={trace.ties ?? "oldest"}
        choices={experiment.ties}
        enabled={!!trace.ties}
        onChoose={(ties) => onChange({ ties })}
      />
      <Select
        label={t("Heuristic")}
        value={trace.is_expression ? OWN : trace.heuristic}
        choices={[
          ...experiment.heuristics.map((name) => [name, heuristicName(name)] as const),
          [OWN, tc("heuristic", "your own…")],
        ]}
        enabled={trace.uses_heuristic}
        onChoose={(name) => onChange({ heuristic: name === OWN ? experiment.example : name })}
      />
      <label class="field weight">
        {t("Weight {weight}", { weight })}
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
            {t("Python expression")}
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
            {status ||
              rich(t("It can use {names}."), {
                names: <span translate={false}>{list(experiment.variables)}</span>,
              })}
          </p>
        </div>
      )}
    </div>
  );
}
