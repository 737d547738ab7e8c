import type { JudgedRun } from "../../runtime/protocol";
import type { CodeState } from "../../state/code";
import type { Run } from "../../state/program-jobs";
import { Button } from "../../ui/button";
import { count } from "../../ui/count";
import { useApp } from "../context";

/** A run's verdict, and the ways to look into it. */
export function Verdict({ code, run }: { code: CodeState; run: Run }) {
  const { result } = run;
  const [debug, origin, slip] = [code.debugger.value, code.origin.value, result.slip_expansion];
  const isSearching = code.queue.activity.value === "searching";
  const hasRun = !["stopped", "python-did-not-start"].includes(result.code);
  return (
    <>
      <div class={`verdict ${result.passed ? "good" : "bad"}`} data-verdict={result.verdict}>
        <p role="status">
          <b>
            {result.verdict}
            {code.task.name === "play" && `, after ${count(result.steps, "step")}`}.
          </b>{" "}
          {result.reason}
        </p>
      </div>
      <div class="row">
        {slip && debug && (
          <Button name={`Go to expansion ${slip}`} onPress={() => debug.goToExpansion(slip)} />
        )}
        {(result.has_model_path || code.modelPath.value) && (
          <Button
            name={result.verdict === "detour" ? "Show the cheapest route" : "Show a valid path"}
            tip="This counts as help if you then play the level by hand"
            pressed={!!code.modelPath.value}
            onPress={code.toggleModelPath}
          />
        )}
        {hasRun && (result.passed || !origin) && (
          <Button
            name={result.passed ? "Find a map that breaks it" : "Find the smallest failing map"}
            enabled={!code.queue.isRunning.value}
            onPress={code.findFailure}
          />
        )}
        {origin && (
          <Button name="Back to the first map" icon="back" onPress={() => code.show(origin)} />
        )}
        <p role="status">{isSearching ? "Trying maps…" : code.searchNote.value}</p>
      </div>
      {debug?.remark && <p class="figure">{debug.remark}</p>}
      {result.expanded !== null && (
        <Expansions result={result} isHeuristic={code.task.name === "heuristic"} />
      )}
    </>
  );
}

/** What had been printed by the step that is shown. */
export function Printed({ code, run }: { code: CodeState; run: Run }) {
  const { output, is_output_cut } = run.result;
  const debug = code.debugger.value;
  const isOfThisRun =
    code.task.name === "heuristic" || !debug || (debug.stepper.isAtEnd && debug.remark);
  const printed = isOfThisRun ? output : debug.output.value;
  const showEnd = (box: HTMLElement | null) => box?.scrollTo(0, box.scrollHeight);
  if (!printed) return null;
  return (
    <section aria-label="Printed">
      <h2>Printed</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <pre class="mono" translate={false} tabIndex={0} ref={showEnd}>
        {printed}
      </pre>
      {is_output_cut && printed.length >= output.length && (
        <p class="bad">Only the first {count(output.length, "character")} were kept.</p>
      )}
    </section>
  );
}

function Expansions({ result, isHeuristic }: { result: JudgedRun; isHeuristic: boolean }) {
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

export function Reference({ terms, isOpen }: { terms: [string, string][]; isOpen: boolean }) {
  const { catalogue, navigation } = useApp();
  return (
    <details class="reference" open={isOpen}>
      <summary>Reference</summary>
      <dl class="terms">
        {terms.map(([term, meaning]) => (
          <div key={term}>
            <dt translate={false}>{term}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p>
        Ctrl+Enter runs. After a run, click a line's number to go to it, or press Ctrl+Shift+Enter
        on the line. Tab indents; Esc and then Tab leaves the editor.
      </p>
      <p>
        To work on your own computer, with <code>mazework.run(function, level)</code>:{" "}
        <code translate={false}>pip install {navigation.url(catalogue.wheel).href}</code>
      </p>
    </details>
  );
}
