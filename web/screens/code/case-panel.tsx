import { t, tn } from "../../runtime/language";
import type { CodeState } from "../../state/code";

const MOST_MOVES = 60;
const LATEST_EXPANSIONS = 4;
const MOVES_HEADINGS: Record<string, string> = {
  model: t("The models differ after"),
  heuristic: t("The way that A* found"),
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
    <section class="case" aria-label={t("This case")} tabIndex={0}>
      <h2>{isCheck ? title : t("The case")}</h2>
      <pre class={isCheck ? "mono" : "mono value"} translate={false}>
        {valueSource}
      </pre>
      {moves.length > 0 && (
        <>
          <h2>{MOVES_HEADINGS[code.task.name] ?? t("Your answer")}</h2>
          <ol class="moves mono" translate={false}>
            {moves.slice(0, MOST_MOVES).map((move, index) => (
              <li key={index}>{move}</li>
            ))}
            {moves.length > MOST_MOVES && (
              <li>
                {tn("and {count} more move", "and {count} more moves", moves.length - MOST_MOVES)}
              </li>
            )}
          </ol>
        </>
      )}
      {latest.length > 0 && (
        <>
          <h2>{t("Latest expansions")}</h2>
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
