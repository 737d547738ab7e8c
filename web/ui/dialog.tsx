import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./button";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    // The browser gives the focus back when a dialog closes, but not when it is removed.
    return () => void setTimeout(() => document.activeElement === document.body && opener?.focus());
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <Button
          bare
          kind="quiet"
          name="Close"
          icon="close"
          onPress={() => dialog.current?.close()}
        />
      </header>
      {children}
    </dialog>
  );
}

export function CopyField({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  async function copy(): Promise<void> {
    field.current?.select();
    // Over plain http there is no clipboard API, but the old command still works.
    const writing = navigator.clipboard?.writeText(text) ?? Promise.reject();
    if (
      await writing.then(
        () => true,
        () => document.execCommand("copy"),
      )
    )
      setCopied(text);
  }
  return (
    <div class="copy">
      <label class="field">
        {label}
        <input ref={field} readOnly value={text} onFocus={() => field.current?.select()} />
      </label>
      <Button kind="primary" name={copied === text ? "Copied" : "Copy"} onPress={copy} />
    </div>
  );
}
