import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { widthOf } from "../../board/geometry";
import { t, tc } from "../../runtime/language";
import type { Preview } from "../../runtime/protocol";
import type { Draft } from "../../state/draft";

/** The level's header and size, as fields. */
export function HeaderForm({ draft, preview }: { draft: Draft; preview: Preview }) {
  const [height, width] = [preview.view.rows.length, widthOf(preview.view.rows)];
  const set = (key: string) => (value: string) => draft.setHeader(key, value);
  return (
    <div class="header-form">
      <Field name={t("Title")} wide value={preview.title} commit={set("title")} />
      <Field name={t("Note")} wide value={preview.note} commit={set("note")} />
      <Field
        name={t("Rows")}
        numeric
        value={`${height}`}
        commit={(rows) => draft.resize(Math.trunc(+rows) || 0, width)}
      />
      <Field
        name={t("Columns")}
        numeric
        value={`${width}`}
        commit={(columns) => draft.resize(height, Math.trunc(+columns) || 0)}
      />
      {preview.settings.map(({ key, label, value, is_flag, default: usual }) =>
        is_flag ? (
          <label key={key} class="check">
            <input
              type="checkbox"
              checked={!!value}
              onChange={(event) => set(key)(event.currentTarget.checked ? "yes" : "")}
            />
            {label}
          </label>
        ) : (
          <Field
            key={key}
            name={label}
            numeric
            value={`${value ?? ""}`}
            usual={`${usual ?? tc("a setting with no value", "none")}`}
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
  commit(value: string): Promise<void>;
}

function Field({ name, value, usual, numeric, wide, commit }: FieldProps) {
  // What is being typed must survive a repaint, so the field is set only when the level changes.
  const input = useRef<HTMLInputElement>(null);
  const [commits, setCommits] = useState(0);
  useLayoutEffect(() => {
    if (input.current && (numeric || input.current !== document.activeElement))
      input.current.value = value;
  }, [value, commits]);
  /** A half-typed number would do harm, so it waits. Afterwards the field shows what was saved. */
  async function commitNumber(): Promise<void> {
    // An input method may give wide digits.
    await commit(input.current?.value.normalize("NFKC") ?? "");
    setCommits((count) => count + 1);
  }
  return (
    <label class={wide ? "field wide" : "field"}>
      {name}
      <input
        ref={input}
        inputMode={numeric ? "numeric" : undefined}
        placeholder={usual}
        {...(numeric
          ? { onChange: commitNumber }
          : { onInput: () => commit(input.current?.value ?? "") })}
      />
    </label>
  );
}
