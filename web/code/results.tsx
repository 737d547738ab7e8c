import { useEffect, useRef } from "preact/hooks";
import { count } from "../play/words";
import { IS_GUEST } from "../site/setting";
import { Button } from "../ui/button";
import type { Desk } from "./desk";
import { soFar } from "./replay";
import type { Run } from "./runner";

/** A run's verdict, and its variables and output at the move that is on the board. */
export function Inspector({ desk, run, cursor }: { desk: Desk; run: Run; cursor: number }) {
  const move = run.moves[cursor - 1];
  const isLast = cursor === run.moves.length && run.lastVariables.length > 0;
  const variables = isLast ? run.lastVariables : move?.variables;
  const moment = isLast
    ? "When the program stopped"
    : `Move ${cursor}: ${move?.word}${move?.line ? `, from line ${move.line}` : ""}`;
  const verdict = useRef<HTMLDivElement>(null);
  // On a phone the verdict lies below the board. A guest must not scroll its host.
  useEffect(() => {
    if (!IS_GUEST) verdict.current?.scrollIntoView({ block: "nearest" });
  }, [run]);
  const printed = soFar(run.prints, run, cursor)
    .map(({ text }) => text)
    .join("");
  function toggleModel(): void {
    desk.showsModel.value = !desk.showsModel.value;
  }
  return (
    <>
      <div
        class={`verdict ${run.passed ? "good" : "bad"}`}
        data-verdict={run.verdict}
        ref={verdict}
      >
        <p role="status">
          <b>
            {run.verdict}, after {count(run.steps, "step")}.
          </b>{" "}
          {run.reason}
        </p>
        {run.modelPath && (
          <Button
            name={run.verdict === "detour" ? "Show the cheapest route" : "Show a valid path"}
            pressed={desk.showsModel.value}
            onPress={toggleModel}
          />
        )}
      </div>
      {printed && (
        <section aria-label="Printed">
          <h2>Printed</h2>
          <pre class="mono">{printed}</pre>
        </section>
      )}
      {variables && (
        <section aria-label="Variables">
          <h2>{moment}</h2>
          <dl class="terms">
            {variables.map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd class="mono">{value}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
    </>
  );
}

export function Table({ desk }: { desk: Desk }) {
  const [rows, total] = [desk.rows.value, desk.total.value];
  return (
    <section aria-label="All levels">
      <h2 aria-live="polite">
        Passed {rows.filter(({ run }) => run.passed).length} of {total}
      </h2>
      {desk.isRunning.value && (
        <progress aria-label="Levels judged" max={total} value={rows.length} />
      )}
      <table class="verdicts">
        <thead>
          <tr>
            {["Level", "Verdict", "Steps", "Par"].map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ title, run, par }) => (
            <tr key={run.level}>
              <td>
                <Button
                  kind="quiet"
                  name={title}
                  pressed={desk.shown.value === run}
                  onPress={() => desk.show(run)}
                />
              </td>
              <td class={run.passed ? "good" : "bad"}>{run.verdict}</td>
              <td>{run.steps}</td>
              <td>{par ?? "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export const Reference = ({ terms }: { terms: [string, string][] }) => (
  <section aria-label="Reference">
    <h2>Reference</h2>
    <dl class="terms">
      {[...terms, ["mazework.mark(cell, label)", "Paints a cell in the replay."]].map(
        ([term, meaning]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{meaning}</dd>
          </div>
        ),
      )}
    </dl>
    <p>Ctrl+Enter runs. Tab indents; Esc and then Tab leaves the editor.</p>
  </section>
);
