import { signal } from "@preact/signals";

const BLOCKED = "This browser blocks storage here, so nothing is being saved.";
const FULL = "The browser's storage is full, so new work is not being saved. You can play on.";

export type Backend = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

export interface StoreOptions {
  /** A function, since merely reading `localStorage` can throw. Without it nothing outlives the page. */
  backend?: () => Backend;
  /** Put before every key, so that sites and embeds on one origin keep apart. */
  prefix: string;
  /** Told when saving is not going as it should. */
  warn(message: string): void;
}

/** Texts by key. Each saved thing has its own key, so that two tabs never overwrite each other's. */
export class Store {
  /** Changes whenever anything is saved, in this tab or another. */
  readonly revision = signal(0);
  readonly warn: (message: string) => void;
  /** What could not be written, kept for as long as the page is open. */
  private readonly unsaved = new Map<string, string>();

  constructor(private readonly options: StoreOptions) {
    this.warn = options.warn;
  }

  read(key: string): string | null {
    const { backend, prefix } = this.options;
    try {
      return this.unsaved.get(key) ?? backend?.().getItem(prefix + key) ?? null;
    } catch {
      this.warn(BLOCKED);
      return null;
    }
  }

  /** False if the text could be kept only in memory, though there is a backend. */
  write(key: string, text: string): boolean {
    const { backend, prefix } = this.options;
    this.unsaved.set(key, text);
    try {
      if (backend) {
        backend().setItem(prefix + key, text);
        this.unsaved.delete(key);
      }
      return true;
    } catch (error) {
      this.warn((error as Error)?.name === "QuotaExceededError" ? FULL : BLOCKED);
      return false;
    } finally {
      this.notifyChanged();
    }
  }

  isStored(key: string): boolean {
    return !this.options.backend || !this.unsaved.has(key);
  }

  /** Keeps the text for this page, and leaves what is stored under its key alone. */
  holdInMemory(key: string, text: string): void {
    this.unsaved.set(key, text);
  }

  remove(key: string): void {
    this.unsaved.delete(key);
    try {
      this.options.backend?.().removeItem(this.options.prefix + key);
    } catch {
      // Blocked storage holds nothing to remove.
    }
    this.notifyChanged();
  }

  /** Everything whose key begins with `start`, in order of key. */
  entries(start = ""): [key: string, text: string][] {
    return [...new Set([...this.unsaved.keys(), ...this.storedKeys()])]
      .filter((key) => key.startsWith(start))
      .sort()
      .map((key) => [key, this.read(key) ?? ""]);
  }

  notifyChanged(): void {
    this.revision.value = this.revision.peek() + 1;
  }

  private storedKeys(): string[] {
    const { prefix } = this.options;
    try {
      const backend = this.options.backend?.();
      return Array.from({ length: backend?.length ?? 0 }, (_, index) => backend?.key(index) ?? "")
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length));
    } catch {
      return []; // Blocked storage leaves only what is held in memory.
    }
  }
}
