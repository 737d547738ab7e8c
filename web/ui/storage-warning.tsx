import { storageWarning } from "../storage/store";
import { Icon } from "./icon";

export function StorageWarning() {
  if (!storageWarning.value) return null;
  return (
    <div class="toast" role="alert">
      <span>{storageWarning.value}</span>
      <button type="button" class="quiet" aria-label="Dismiss" onClick={dismiss}>
        <Icon name="close" />
      </button>
    </div>
  );
}

function dismiss(): void {
  storageWarning.value = "";
}
