import { useEffect, useRef } from "preact/hooks";
import type { RunResult } from "../../runtime/protocol";
import type { CodeState, Run } from "../../state/code";
import { Button } from "../../ui/button";
import { count } from "../../ui/count";
import { useApp } from "../context";
import { soFar } from "./replay";

/** A run's verdict, and its variables and output at the move that is on the board. */
export function Inspector({ code, run, cursor }: { code: CodeState; run: Run; cursor: number }) {
  const { isEmbedded } = useApp().options;
  const { log, result } = run;
  const move = log.moves[cursor - 1];
  const isLast = cursor === log.moves.length && log.lastVariables.length > 0;
  const variables = isLast ? log.lastVariables : move?.variables;
  const moment = isLast
    ? "When the program stopped"
    : `Move ${cursor}: ${move?.word}${move?.line ? `, from line ${move.line}` : ""}`;
  const verdict = useRef<HTMLDivElement>(null);
  // On a phone the verdict lies below the board. An embed must not scroll its host.
  useEffect(() => {
    if (!isEmbedded) verdict.current?.scrollIntoView({ block: "nearest" });
  }, [run]);
  const printed = soFar(log.prints, run, cursor)
    .map(({ text }) => text)
    .join("");
  return (
    <>
      <div
        class={`verdict ${result.passed ? "good" : "bad"}`}
        data-verdict={result.verdict}
        ref={verdict}
      >
        <p role="status">
          <b>
            {result.verdict}
            {code.task.name === "play" && `, after ${count(result.steps, "step")}`}.
          </b>{" "}
          {result.reason}
        </p>
        {result.has_model_path && (
          <Button
            name={result.verdict === "detour" ? "Show the cheapest route" : "Show a valid path"}
            tip="This counts as help if you then play the level by hand"
            pressed={!!code.modelPath.value}
            onPress={code.toggleModelPath}
          />
        )}
      </div>
      {result.expanded !== null && (
        <Expansions result={result} isHeuristic={code.task.name === "heuristic"} />
      )}
      {printed && (
        <section aria-label="Printed">
          <h2>Printed</h2>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
          <pre class="mono" translate={false} tabIndex={0}>
            {printed}
          </pre>
          {result.is_output_cut && printed.length >= result.output.length && (
            <p class="bad">Only the first {count(result.output.length, "character")} were kept.</p>
          )}
        </section>
      )}
      {variables && (
        <section aria-label="Variables">
          <h2>{moment}</h2>
          <dl class="terms" translate={false}>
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

function Expansions({ result, isHeuristic }: { result: RunResult; isHeuristic: boolean }) {
  const rows = [
    [isHeuristic ? "A* with your heuristic" : "Your search", result.expanded],
    ["A* with the built-in estimate", result.reference],
  ] as const;
  const most = Math.max(1, ...rows.map(([, number]) => number ?? 0));
  return (
    <section class="expansions" aria-label="Expansions">
      <h2>States expanded</h2>
      <dl>
        {rows.map(([name, number]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd style={{ "--part": (number ?? most) / most }}>
              {number?.toLocaleString("en") ?? "too many"}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function ResultsTable({ code }: { code: CodeState }) {
  const [rows, total] = [code.rows.value, code.total.value];
  const isPlay = code.task.name === "play";
  const passed = rows.filter(({ run }) => run.result.passed).length;
  return (
    <section aria-label="All levels">
      <h2 aria-live="polite">
        {code.isRunning.value || rows.length < total
          ? `${code.isRunning.value ? "Judged" : "Stopped after"} ${rows.length} of ${total}: ${passed} passed`
          : `Passed ${passed} of ${total}`}
      </h2>
      {code.isRunning.value && (
        <progress aria-label="Levels judged" max={total} value={rows.length} />
      )}
      <table class="verdicts">
        <thead>
          <tr>
            {["Level", "Verdict", ...(isPlay ? ["Steps", "Par"] : ["Expanded", "Reference"])].map(
              (name) => (
                <th key={name}>{name}</th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ title, run, par }) => (
            <tr key={run.puzzle.text}>
              <td>
                <Button
                  kind="quiet"
                  name={title}
                  pressed={code.shown.value === run}
                  onPress={() => code.show(run)}
                />
              </td>
              <td class={run.result.passed ? "good" : "bad"}>{run.result.verdict}</td>
              <td>{isPlay ? run.result.steps : (run.result.expanded ?? "–")}</td>
              <td>{(isPlay ? par : run.result.reference) ?? "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** What this level asks beyond the game's rules. */
export function LevelTerms({ note, limit }: { note?: string; limit?: number | null }) {
  if (!note && !limit) return null;
  return (
    <section aria-label="This level">
      <h2>This level</h2>
      <p>
        {note} {limit && <b>Step limit: {limit.toLocaleString("en")}.</b>}
      </p>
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
            <dt translate={false}>{term}</dt>
            <dd>{meaning}</dd>
          </div>
        ),
      )}
    </dl>
    <p>Ctrl+Enter runs. Tab indents; Esc and then Tab leaves the editor.</p>
  </section>
);
