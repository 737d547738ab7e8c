import type { PartInfo } from "../../runtime/protocol";
import type { RunAll } from "../../state/run-all";
import { Button } from "../../ui/button";
import { useApp } from "../context";
import { Fault, OutOfDate, percent } from "./results";

const sum = (numbers: number[]) => +numbers.reduce((a, b) => a + b, 0).toFixed(2);

/** What Run all found: one table or, in an assignment, one for each part. */
export function ResultsTable({ runAll }: { runAll: RunAll }) {
  const { assignment } = useApp().catalogue;
  const [rows, total, marks] = [runAll.rows.value, runAll.total.value, runAll.marks.value];
  const passed = rows.filter(({ run }) => run.result.passed).length;
  const points = sum([...marks.keys()].map(({ scheme }) => scheme.points));
  const isWhole = assignment?.parts.every((part) => marks.has(part) || !part.cases.length);
  const isRunning = runAll.code.queue.isRunning.value;
  const isDone = !isRunning && rows.length === total;
  const isOld = runAll.code.isOutOfDate(rows[0]?.run);
  return (
    <section aria-label="All levels" class={isOld ? "old" : ""}>
      {isOld && <OutOfDate />}
      <h2 aria-live="polite">
        {isDone
          ? `Passed ${passed} of ${total}`
          : `${isRunning ? "Judged" : "Stopped after"} ${rows.length} of ${total}: ${passed} passed`}
        {isDone && marks.size > 0 && `, for ${runAll.earned.value} of ${points} points`}
      </h2>
      {isDone && assignment && isWhole && marks.size > 0 && (
        <p class="figure">
          {assignment.points > points &&
            `${sum([assignment.points, -points])} more are marked after you hand in. `}
          Nothing is sent from here: choose Download, and hand that in.
        </p>
      )}
      {[...runAll.faults.value].map(([{ name, shown_name }, cause]) => (
        <Fault key={name} part={shown_name} cause={cause} />
      ))}
      {isRunning && <progress aria-label="Levels judged" max={total} value={rows.length} />}
      {[...new Set(rows.map(({ part }) => part))].map((part) => (
        <Table key={part} runAll={runAll} part={part} />
      ))}
    </section>
  );
}

const FIGURES: Record<string, string[]> = {
  play: ["Steps", "Par"],
  model: ["States", "Ours"],
  check: [],
};

function Table({ runAll, part }: { runAll: RunAll; part?: PartInfo }) {
  const rows = runAll.rows.value.filter((row) => row.part === part);
  const task = rows[0]?.run.task.name ?? "";
  const [isPlay, isCheck] = [task === "play", task === "check"];
  const marks = part && runAll.marks.value.get(part);
  const figures = FIGURES[task] ?? ["Expanded", "Reference"];
  const headings = [isCheck ? "Check" : part ? "Case" : "Level", "Verdict", ...figures];
  return (
    <table class="verdicts">
      {part && (
        <caption>
          {part.shown_name}
          {marks !== undefined && `: ${marks} of ${part.scheme.points}`}
        </caption>
      )}
      <thead>
        <tr>
          {[...headings, ...(part ? ["Credit"] : [])].map((name) => (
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
            <td class={run.result.passed ? "good" : "bad"}>{run.result.verdict}</td>
            {!isCheck && <td>{isPlay ? run.result.steps : (run.result.expanded ?? "–")}</td>}
            {!isCheck && <td>{(isPlay ? par : run.result.reference) ?? "–"}</td>}
            {part && <td>{percent(run.result.credit ?? 0)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
