import type { CodeState } from "../../state/code";
import { count } from "../../ui/count";

const MOST_MOVES = 60;
const LATEST_EXPANSIONS = 4;
const MOVES_HEADINGS: Record<string, string> = {
  model: "The models differ after",
  heuristic: "The way that A* found",
};

/** In place of the board, for a case that is no level. */
export function CasePanel({ code }: { code: CodeState }) {
  const { title, valueSource } = code.puzzle.value;
  const isCheck = code.task.name === "check";
  const moves = code.shown.value?.result.moves ?? [];
  const expansions = code.debugger.value?.expansions.value ?? [];
  const latest = expansions.slice(-LATEST_EXPANSIONS);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="case" aria-label="This case" tabIndex={0}>
      <h2>{isCheck ? title : "The case"}</h2>
      <pre class={isCheck ? "mono" : "mono value"} translate={false}>
        {valueSource}
      </pre>
      {moves.length > 0 && (
        <>
          <h2>{MOVES_HEADINGS[code.task.name] ?? "Your answer"}</h2>
          <ol class="moves mono" translate={false}>
            {moves.slice(0, MOST_MOVES).map((move, index) => (
              <li key={index}>{move}</li>
            ))}
            {moves.length > MOST_MOVES && (
              <li>and {count(moves.length - MOST_MOVES, "more move")}</li>
            )}
          </ol>
        </>
      )}
      {latest.length > 0 && (
        <>
          <h2>Latest expansions</h2>
          <ol class="mono" start={expansions.length - latest.length + 1}>
            {latest.map(([step, , words]) => (
              <li key={step}>{words}</li>
            ))}
          </ol>
        </>
      )}
    </section>
  );
}
