import { useLayoutEffect, useRef } from "preact/hooks";
import { widthOf } from "../board/geometry";
import type { Sketch } from "../runtime/protocol";
import type { Draft } from "./draft";

const NAMES: Record<string, string> = {
  limit: "Step limit",
  sonars: "Sonars",
  range: "Sonar range",
  "show-food": "Show the fish count",
};

/** The level's header and size, as fields. */
export function HeaderForm({ draft, sketch }: { draft: Draft; sketch: Sketch }) {
  const [height, width] = [sketch.view.rows.length, widthOf(sketch.view.rows)];
  const set = (key: string) => (value: string) => draft.change({ key, value }, key);
  return (
    <div class="header-form">
      <Field name="Title" wide value={sketch.title} commit={set("title")} />
      <Field name="Note" wide value={sketch.note} commit={set("note")} />
      <Field
        name="Rows"
        whenDone
        numeric
        value={`${height}`}
        commit={(rows) => draft.change({ height: Math.trunc(+rows) || 0, width })}
      />
      <Field
        name="Columns"
        whenDone
        numeric
        value={`${width}`}
        commit={(columns) => draft.change({ height, width: Math.trunc(+columns) || 0 })}
      />
      {sketch.settings.map(({ key, value, is_flag, default: usual }) =>
        is_flag ? (
          <label key={key} class="check">
            <input
              type="checkbox"
              checked={!!value}
              onChange={(event) => set(key)(event.currentTarget.checked ? "yes" : "")}
            />
            {NAMES[key] ?? key}
          </label>
        ) : (
          <Field
            key={key}
            name={NAMES[key] ?? key}
            numeric
            value={`${value ?? ""}`}
            usual={`${usual ?? "none"}`}
            commit={set(key)}
          />
        ),
      )}
    </div>
  );
}

interface FieldProps {
  name: string;
  value: string;
  usual?: string;
  numeric?: boolean;
  wide?: boolean;
  /** Half-typed values would do harm, so wait for Enter or for the focus to leave. */
  whenDone?: boolean;
  commit(value: string): void;
}

function Field({ name, value, usual, numeric, wide, whenDone, commit }: FieldProps) {
  // What is being typed must survive a repaint, so the field is set only when the level changes.
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = value;
  }, [value]);
  return (
    <label class={wide ? "field wide" : "field"}>
      {name}
      <input
        ref={input}
        inputMode={numeric ? "numeric" : undefined}
        placeholder={usual}
        {...{ [whenDone ? "onChange" : "onInput"]: () => commit(input.current?.value ?? "") }}
      />
    </label>
  );
}
