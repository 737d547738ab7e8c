import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../runtime/language";
import { Button, type ButtonProps, IconButton } from "./controls";
import { isComposing } from "./keys";

const MIN_HEIGHT = 240;

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** The middle of a frame that is taller than the screen may be far from the part that is in view. */
function showInSight(dialog: HTMLDialogElement): void {
  if (parent === window || innerHeight <= screen.availHeight) {
    dialog.showModal();
    return;
  }
  const observer = new IntersectionObserver(([entry]) => {
    observer.disconnect();
    const { top = 0, height = 0 } = entry?.intersectionRect ?? {};
    if (height) {
      dialog.style.insetBlock = `${top}px ${innerHeight - top - height}px`;
      dialog.style.maxHeight = `${Math.max(height - 20, MIN_HEIGHT)}px`;
    }
    if (dialog.isConnected) dialog.showModal();
  });
  observer.observe(document.documentElement);
}

/** Escape then belongs to the input method. */
function keepOpenWhileComposing(event: KeyboardEvent): void {
  if (event.key === "Escape" && isComposing(event)) event.preventDefault();
}

export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    if (dialog.current) showInSight(dialog.current);
    // The browser gives the focus back when a dialog closes, but not when it is removed.
    return () => void setTimeout(() => document.activeElement === document.body && opener?.focus());
  }, []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose} onKeyDown={keepOpenWhileComposing}>
      <header>
        <h2>{title}</h2>
        <IconButton name={t("Close")} icon="close" onPress={() => dialog.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}

interface DialogButtonProps extends Omit<ButtonProps, "onPress"> {
  /** The dialog's, if that is not the button's name. */
  title?: string;
  /** There is nothing to show. A dialog that is already open stays open. */
  isEmpty?: boolean;
  children: ComponentChildren | ((close: () => void) => ComponentChildren);
}

/** A button, and the dialog that it opens. */
export function DialogButton({ title, isEmpty, children, ...button }: DialogButtonProps) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  if (isEmpty && !isOpen) return null;
  return (
    <>
      <Button {...button} onPress={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={title ?? button.name} onClose={close}>
          {typeof children === "function" ? children(close) : children}
        </Dialog>
      )}
    </>
  );
}

export function CopyField({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  async function copy(): Promise<void> {
    field.current?.select();
    // Over plain http there is no clipboard API, but the old command still works.
    const writing = navigator.clipboard?.writeText(text) ?? Promise.reject();
    const isCopied = await writing.then(() => true).catch(() => document.execCommand("copy"));
    if (isCopied) setCopied(text);
  }
  return (
    <div class="copy">
      <label class="field">
        {label}
        <input ref={field} readOnly value={text} onFocus={() => field.current?.select()} />
      </label>
      <Button kind="primary" name={copied === text ? t("Copied") : t("Copy")} onPress={copy} />
    </div>
  );
}

// The page's own `confirm()`. The browser's is ignored inside a frame with a sandbox attribute.

export interface Question {
  title: string;
  text: string;
  /** The button that goes ahead. */
  yes: string;
}

export class Confirmer {
  readonly open = signal<{ question: Question; answer(isYes: boolean): void } | null>(null);

  ask = (question: Question): Promise<boolean> =>
    new Promise((resolve) => {
      if (this.open.value) return resolve(false);
      const answer = (isYes: boolean) => {
        this.open.value = null;
        resolve(isYes);
      };
      this.open.value = { question, answer };
    });
}

export function Confirmation({ confirmer }: { confirmer: Confirmer }) {
  if (!confirmer.open.value) return null;
  const { question, answer } = confirmer.open.value;
  return (
    <Dialog title={question.title} onClose={() => answer(false)}>
      <p>{question.text}</p>
      <div class="row choice">
        <Button name={t("Cancel")} onPress={() => answer(false)} />
        <Button name={question.yes} kind="primary" onPress={() => answer(true)} />
      </div>
    </Dialog>
  );
}
