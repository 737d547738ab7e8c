import { sentences, t, tc, tn } from "../../runtime/language";
import type { PartInfo } from "../../runtime/protocol";
import type { RunAll } from "../../state/run-all";
import { Button } from "../../ui/controls";
import { useApp } from "../context";
import { Fault, OutOfDate, percent, VERDICTS } from "./results";

const sum = (numbers: number[]) => +numbers.reduce((a, b) => a + b, 0).toFixed(2);

/** What Run all found: one table or, in an assignment, one for each part. */
export function ResultsTable({ runAll }: { runAll: RunAll }) {
  const { assignment } = useApp().catalogue;
  const rows = runAll.rows.value;
  const total = runAll.total.value;
  const marks = runAll.marks.value;
  const passed = rows.filter(({ run }) => run.result.passed).length;
  const points = sum([...marks.keys()].map(({ scheme }) => scheme.points));
  const isWhole = assignment?.parts.every((part) => marks.has(part) || !part.cases.length);
  const isRunning = runAll.code.queue.isRunning.value;
  const isDone = !isRunning && rows.length === total;
  const isOld = runAll.code.isOutOfDate(rows[0]?.run);
  function heading(): string {
    const counts = { passed, total, judged: rows.length };
    if (isRunning) return t("Judged {judged} of {total}: {passed} passed", counts);
    if (!isDone) return t("Stopped after {judged} of {total}: {passed} passed", counts);
    if (!marks.size) return t("Passed {passed} of {total}", counts);
    return t("Passed {passed} of {total}, for {earned} of {points} points", {
      ...counts,
      earned: runAll.earned.value,
      points,
    });
  }
  return (
    <section aria-label={t("All levels")} class={isOld ? "old" : ""}>
      {isOld && <OutOfDate />}
      <h2 aria-live="polite">{heading()}</h2>
      {isDone && assignment && isWhole && marks.size > 0 && (
        <p class="figure">
          {sentences(
            assignment.points > points &&
              tn(
                "{count} more is marked after you hand in.",
                "{count} more are marked after you hand in.",
                sum([assignment.points, -points]),
              ),
            t("Nothing is sent from here: choose Download, and hand that in."),
          )}
        </p>
      )}
      {[...runAll.faults.value].map(([{ name, shown_name }, cause]) => (
        <Fault key={name} part={shown_name} cause={cause} />
      ))}
      {isRunning && <progress aria-label={t("Levels judged")} max={total} value={rows.length} />}
      {[...new Set(rows.map(({ part }) => part))].map((part) => (
        <Table key={part} runAll={runAll} part={part} />
      ))}
    </section>
  );
}

const FIGURES: Record<string, string[]> = {
  play: [t("Steps"), t("Par")],
  model: [t("States"), tc("a column of results", "Ours")],
  check: [],
};

function Table({ runAll, part }: { runAll: RunAll; part?: PartInfo }) {
  const rows = runAll.rows.value.filter((row) => row.part === part);
  const task = rows[0]?.run.task.name ?? "";
  const isPlay = task === "play";
  const isCheck = task === "check";
  const marks = part && runAll.marks.value.get(part);
  const figures = FIGURES[task] ?? [
    tc("a column of results", "Expanded"),
    tc("a column of results", "Reference"),
  ];
  const headings = [
    isCheck
      ? tc("a test of a program", "Check")
      : part
        ? tc("a test of a program", "Case")
        : t("Level"),
    t("Verdict"),
    ...figures,
  ];
  return (
    <div class="wide-table">
      <table class="verdicts">
        {part && (
          <caption>
            {marks === undefined
              ? part.shown_name
              : t("{part}: {earned} of {points}", {
                  part: part.shown_name,
                  earned: marks,
                  points: part.scheme.points,
                })}
          </caption>
        )}
        <thead>
          <tr>
            {[...headings, ...(part ? [tc("a column of results", "Credit")] : [])].map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ title, run, par }) => (
            <tr key={run.puzzle.text}>
              <td>
                <Button
                  kind="quiet"
                  name={title}
                  pressed={runAll.code.shown.value === run}
                  onPress={() => runAll.code.show(run)}
                />
              </td>
              <td class={run.result.passed ? "good" : "bad"}>{VERDICTS[run.result.verdict]}</td>
              {!isCheck && <td>{isPlay ? run.result.steps : (run.result.expanded ?? "–")}</td>}
              {!isCheck && <td>{(isPlay ? par : run.result.reference) ?? "–"}</td>}
              {part && <td>{percent(run.result.credit ?? 0)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
