import type { Signal } from "@preact/signals";
import { Icon } from "./icon";

/** A warning over the page, until it is dismissed. */
export function Notice({ message }: { message: Signal<string> }) {
  if (!message.value) return null;
  function dismiss(): void {
    message.value = "";
  }
  return (
    <div class="toast" role="alert">
      <span>{message.value}</span>
      <button type="button" class="quiet" aria-label="Dismiss" onClick={dismiss}>
        <Icon name="close" />
      </button>
    </div>
  );
}
