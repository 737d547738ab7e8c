import { useState } from "preact/hooks";
import { t, tc } from "../../runtime/language";
import type { CodeState } from "../../state/code";
import type { Debugger } from "../../state/debug/debugger";
import { latestEntries, watchableValues, withWholeTuples } from "../../state/debug/watch";
import { Select } from "../../ui/select";

const ROOM_IN_CHARACTERS = 70;
/** The choice outlasts a run, though this component does not. */
const lastWatched = new WeakMap<CodeState, string>();

/** One variable, or all with the changed ones first, in a few lines of a narrow screen. */
export function Watch({ code, debug }: { code: CodeState; debug: Debugger }) {
  const [watched, setWatched] = useState(lastWatched.get(code) ?? "");
  const now = debug.moment.value;
  const values = watchableValues(now, debug.previousStep.value);
  const names = new Set([...values.map(({ name }) => name), watched].filter(Boolean).sort());
  const shown = values
    .filter(({ name }) => !watched || name === watched)
    .sort((a, b) => Number(b.hasChanged) - Number(a.hasChanged));
  function choose(name: string): void {
    lastWatched.set(code, name);
    setWatched(name);
  }
  return (
    <div class="watch">
      <Select
        label={t("Variable")}
        value={watched}
        choices={[["", tc("variables", "All")], ...names]}
        onChoose={choose}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section aria-label={t("Watched values")} tabIndex={0}>
        {shown.map(({ name, value, hasChanged }) => {
          const latest = watched && latestEntries(now, debug.previousStep.value, value);
          const brief = withWholeTuples(latest || now.brief(value, ROOM_IN_CHARACTERS));
          return (
            <p key={name} class="mono" translate={false}>
              <b>{name}</b> {hasChanged ? <mark>{brief}</mark> : <span>{brief}</span>}
            </p>
          );
        })}
        {!shown.length && (
          <p class="figure">
            {watched
              ? t("It has no value at this step.")
              : t("There are no variables at this step.")}
          </p>
        )}
      </section>
    </div>
  );
}
