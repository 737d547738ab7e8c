// The page's own `confirm()`. The browser's is ignored inside a frame with a sandbox attribute.
import { signal } from "@preact/signals";
import { Button } from "./button";
import { Dialog } from "./dialog";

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
        <Button name="Cancel" onPress={() => answer(false)} />
        <Button name={question.yes} kind="primary" onPress={() => answer(true)} />
      </div>
    </Dialog>
  );
}
