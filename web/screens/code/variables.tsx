import { useState } from "preact/hooks";
import { list, t, tc, tn } from "../../runtime/language";
import type { CodeState } from "../../state/code";
import type { Debugger } from "../../state/debug/debugger";
import { latestEntries, Moment, watchableValues, withWholeTuples } from "../../state/debug/moment";
import { Select } from "../../ui/controls";

const PAGE = 50;
const FRAMES_SHOWN = 6;
const LONGEST_BRIEF_TEXT = 60;

/** The call stack, and the variables of one of its frames. */
export function Variables({ debug }: { debug: Debugger }) {
  const { recording } = debug;
  const now = debug.moment.value;
  const before = new Moment(recording, debug.previousStep.value);
  const stack = recording.stackAt(now.step);
  const globals = stack.pop()?.frame ?? -1;
  const [chosen, choose] = useState(-1);
  const [framesShown, showFrames] = useState(FRAMES_SHOWN);
  const frame = (stack.find((each) => each.frame === chosen) ?? stack[0])?.frame;
  return (
    <section class="variables" aria-label={t("Variables")} translate={false}>
      <ol class="stack" aria-label={t("Call stack")}>
        {stack.slice(0, framesShown).map((each) => (
          <li key={each.frame}>
            <button
              type="button"
              aria-pressed={each.frame === frame}
              onClick={() => choose(each.frame)}
            >
              {recording.text(each.frame)}{" "}
              <small>{t("line {line}", { line: `${each.line}` })}</small>
            </button>
          </li>
        ))}
        {stack.length > framesShown && (
          <li>
            <button type="button" onClick={() => showFrames(framesShown + PAGE)}>
              {tn("{count} more call", "{count} more calls", stack.length - framesShown)}
            </button>
          </li>
        )}
      </ol>
      {frame !== undefined && <Scope frame={frame} now={now} before={before} />}
      <Scope frame={globals} title={tc("variables", "Global")} now={now} before={before} />
    </section>
  );
}

interface Moments {
  now: Moment;
  before: Moment;
}

interface ValueProps extends Moments {
  label: string;
  value: number;
  isNew: boolean;
}

function Scope({ frame, title, ...moments }: { frame: number; title?: string } & Moments) {
  const { now, before } = moments;
  const variables = [...now.named(frame)];
  const old = before.named(frame);
  const isCode = ([, value]: [string, number]) => now.recording.kind(value) === "code";
  const data = variables.filter((each) => !isCode(each));
  const code = variables.filter(isCode);
  return (
    <>
      {title && variables.length > 0 && <h3>{title}</h3>}
      <ul class="values mono">
        {data.map(([name, value]) => (
          <Value
            key={name}
            label={name}
            isNew={old.get(name) !== value}
            value={value}
            {...moments}
          />
        ))}
      </ul>
      {code.length > 0 && (
        <p class="figure">
          {t("Functions, classes and modules: {names}", {
            names: list(code.map(([name]) => name)),
          })}
        </p>
      )}
    </>
  );
}

function Value({ label, value, isNew, now, before }: ValueProps) {
  const [isOpen, setOpen] = useState(false);
  const kind = now.recording.kind(value);
  const text = now.recording.text(value);
  const brief = withWholeTuples(now.brief(value));
  const isCell = text === "tuple" && /^\(\d+,\s\d+\)$/.test(brief);
  const canOpen =
    kind === "text" ? text.length > LONGEST_BRIEF_TEXT : !isCell && now.items(value).length > 0;
  const hasChanged = isNew || now.hasChangedSince(value, before.step);
  const row = (
    <>
      {label && <b>{label}</b>} {hasChanged ? <mark>{brief}</mark> : <span>{brief}</span>}
    </>
  );
  if (!canOpen) return <li class="leaf">{row}</li>;
  return (
    <li>
      <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>{row}</summary>
        {isOpen &&
          (kind === "text" ? (
            <pre>{text}</pre>
          ) : (
            <Children value={value} now={now} before={before} />
          ))}
      </details>
    </li>
  );
}

function Children({ value, ...moments }: { value: number } & Moments) {
  const { now, before } = moments;
  const [shown, show] = useState(PAGE);
  const children = now.children(value);
  const old = before.contents(value);
  const keys = now.items(value);
  // An item that has only moved along a queue is not new.
  const oldItems = new Set(
    Array.isArray(old) || now.recording.kind(value) === "set" ? before.items(value) : [],
  );
  const isNew = (at: number, item: number) =>
    Array.isArray(old) && old.length === keys.length
      ? old[at] !== item
      : !oldItems.has(item) && (Array.isArray(old) || old.get(keys[at] as number) !== item);
  return (
    <ul class="values">
      {children.slice(0, shown).map(([label, item], at) => (
        <Value key={at} label={label()} value={item} isNew={isNew(at, item)} {...moments} />
      ))}
      {children.length > shown && (
        <li>
          <button type="button" class="quiet" onClick={() => show(4 * shown)}>
            {t("Show more: there are {total}", { total: children.length })}
          </button>
        </li>
      )}
    </ul>
  );
}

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
