import { formatNumber, t, tc, tn } from "../../runtime/language";
import type { JudgedRun, TaskJson } from "../../runtime/protocol";
import { partOf } from "../../state/assignment";
import type { CodeState } from "../../state/code";
import type { Run } from "../../state/program-jobs";
import { Button } from "../../ui/controls";
import { rich } from "../../ui/rich-text";
import { useApp } from "../context";

export const VERDICTS: Record<JudgedRun["verdict"], string> = {
  won: tc("verdict", "won"),
  // Translators: it reached the goal, but not by the best route.
  detour: tc("verdict", "detour"),
  lost: tc("verdict", "lost"),
  timeout: tc("verdict", "timeout"),
  error: tc("verdict", "error"),
};

const ON_MAPS = {
  breakIt: t("Find a map that breaks it"),
  shrink: t("Find the smallest failing map"),
  back: t("Back to the first map"),
  trying: t("Trying maps…"),
};
const ON_GRAPHS = {
  breakIt: t("Find a graph that breaks it"),
  shrink: t("Find the smallest failing graph"),
  back: t("Back to the first graph"),
  trying: t("Trying graphs…"),
};

export const percent = (credit: number): string => `${Math.round(100 * credit)}%`;

/** The engine could give no verdict. In an assignment, that is never the student's doing. */
export const Fault = ({ cause, part }: { cause: string; part?: string }) => (
  <p class="bad" role="alert">
    {part
      ? t(
          "“{part}” cannot be marked, and your program is not to blame. Tell your teacher: {cause}",
          { part, cause },
        )
      : t("This task cannot be set here: {cause}.", { cause })}
  </p>
);

export const OutOfDate = () => (
  <p>
    {rich(t("<b>Out of date.</b> The program has changed since this run: run it again."), {
      b: <b />,
    })}
  </p>
);

/** False if it was stopped, or Python never started. Then the verdict says nothing of the program. */
export const wasJudged = ({ code }: JudgedRun): boolean =>
  !["stopped", "python-did-not-start"].includes(code);

/** A run's verdict, and the ways to look into it. */
export function Verdict({ code, run }: { code: CodeState; run: Run }) {
  const { result } = run;
  const debug = code.debugger.value;
  const origin = code.origin.value;
  const slip = result.slip_expansion;
  const isSearching = code.queue.activity.value === "searching";
  const hasRun = wasJudged(result);
  const isOld = code.isOutOfDate(run);
  const { catalogue, options } = useApp();
  const { credit } = result;
  const part = partOf(catalogue, run.task);
  const hasPoints = !!part?.scheme.points;
  const isGood = result.passed && (credit ?? 1) === 1;
  const tone = isGood ? "good" : credit ? "partial" : "bad";
  const showsAnswers = !options.hidden.includes("solve");
  const offersAnswer = result.has_solution_path && showsAnswers;
  const canChooseSearch = run.task.name === "play" && !part && !options.isEmbedded;
  const mayBeSlip = hasRun && !result.slip && ["detour", "timeout"].includes(result.verdict);
  const words = run.puzzle.isGraph ? ON_GRAPHS : ON_MAPS;
  const verdict = VERDICTS[result.verdict];
  // Translators: the verdict is a label that stands alone, such as "won" or "timeout".
  const afterSteps = tn(
    "{verdict}, after {count} step.",
    "{verdict}, after {count} steps.",
    result.steps,
    { verdict },
  );
  return (
    <>
      {isOld && <OutOfDate />}
      <div class={`verdict ${isOld ? "old" : tone}`} data-verdict={result.verdict}>
        <p role="status">
          {hasRun && (
            <>
              <b>{code.task.name === "play" ? afterSteps : t("{verdict}.", { verdict })}</b>{" "}
            </>
          )}
          {result.reason}
        </p>
        {hasRun && hasPoints && credit !== null && (
          <p class="earns">{t("Earns {percent}", { percent: percent(credit) })}</p>
        )}
      </div>
      {canChooseSearch && mayBeSlip && (
        <p class="figure">
          {t(
            "Here the judge sees only your moves. Under Task, choose Search: there it watches each expansion, and names the usual mistakes.",
          )}
        </p>
      )}
      <div class="row">
        {slip && debug && (
          <Button
            name={t("Go to expansion {number}", { number: `${slip}` })}
            onPress={() => debug.goToExpansion(slip)}
          />
        )}
        {(offersAnswer || code.solutionPath.value) && (
          <Button
            name={
              result.verdict === "detour" ? t("Show the cheapest route") : t("Show a valid path")
            }
            tip={t("This counts as help if you then play the level by hand")}
            pressed={!!code.solutionPath.value}
            onPress={code.toggleSolutionPath}
          />
        )}
        {hasRun && result.can_try_other_maps && (result.passed || !origin) && (
          <Button
            name={result.passed ? words.breakIt : words.shrink}
            enabled={!code.queue.isRunning.value}
            onPress={() => code.findFailure(showsAnswers)}
          />
        )}
        {origin && <Button name={words.back} icon="back" onPress={code.backToOrigin} />}
        <p role="status">{isSearching ? words.trying : !isOld && code.searchNote.value}</p>
      </div>
      {debug?.remark && <p class="figure">{debug.remark}</p>}
      {result.expanded !== null && <Expansions result={result} task={code.task} />}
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
    <section aria-label={tc("a program's output", "Printed")}>
      <h2>{tc("a program's output", "Printed")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <pre class="mono" translate={false} tabIndex={0} ref={showEnd}>
        {printed}
      </pre>
      {is_output_cut && printed.length >= output.length && (
        <p class="bad">
          {tn(
            "Only the first {count} character was kept.",
            "Only the first {count} characters were kept.",
            output.length,
          )}
        </p>
      )}
    </section>
  );
}

function Expansions({ result, task }: { result: JudgedRun; task: TaskJson }) {
  const isModel = task.name === "model";
  const yours =
    task.name === "heuristic"
      ? t("A* with your heuristic")
      : isModel
        ? t("Your model")
        : t("Your search");
  const ours = task.script
    ? t("A* with the problem's estimate")
    : t("A* with the built-in estimate");
  const rows = [
    [yours, result.expanded],
    [isModel ? t("Our model") : ours, result.reference],
  ] as const;
  const most = Math.max(1, ...rows.map(([, number]) => number ?? 0));
  return (
    <section class="expansions" aria-label={t("Expansions")}>
      <h2>{isModel ? t("States") : t("States expanded")}</h2>
      <dl>
        {rows.map(([name, number]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd style={{ "--part": (number ?? most) / most }}>
              {number === null ? t("too many") : formatNumber(number)}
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
    <section aria-label={t("This level")}>
      <h2>{t("This level")}</h2>
      <p>
        {note} {limit && <b>{t("Step limit: {limit}.", { limit })}</b>}
      </p>
    </section>
  );
}

export function Reference({ terms, isOpen }: { terms: [string, string][]; isOpen: boolean }) {
  const { catalogue, navigation } = useApp();
  return (
    <details class="reference" open={isOpen}>
      <summary>{tc("what a program can call", "Reference")}</summary>
      <dl class="terms">
        {terms.map(([term, meaning]) => (
          <div key={term}>
            <dt translate={false}>{term}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p>
        {t(
          "Ctrl+Enter runs. After a run, click a line's number to go to it, or press Ctrl+Shift+Enter on the line. Tab indents; Esc and then Tab leaves the editor.",
        )}
      </p>
      <p>
        {rich(t("To work on your own computer, with {call}: {command}"), {
          call: <code>mazework.run(function, level)</code>,
          command: (
            <code translate={false}>pip install {navigation.url(catalogue.wheel).href}</code>
          ),
        })}
      </p>
    </details>
  );
}
