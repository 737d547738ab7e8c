import { signal } from "@preact/signals";
import { t } from "../runtime/language";

const BLOCKED = t("This browser blocks storage here, so nothing is being saved.");
const FULL = t("The browser's storage is full, so new work is not being saved. You can play on.");

type Backend = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

export interface StoreOptions {
  /** A function, since merely reading `localStorage` can throw. Without it nothing outlives the page. */
  backend?: () => Backend;
  /** Put before every key, so that sites and embeds on one origin keep apart. */
  prefix: string;
  /** Told when saving is not going as it should. An empty message takes the warning back. */
  warn(message: string): void;
}

/**
 * Texts by key. Each saved thing has its own key, so that two tabs never overwrite each other's.
 *
 * Writes are stored in order: after one that fails, the rest wait. So if a copy is written before
 * its original is replaced, storage always holds one of the two.
 */
export class Store {
  /** Changes whenever anything is saved, in this tab or another. */
  readonly revision = signal(0);
  readonly warn: (message: string) => void;
  /** Given what another tab has stored under a key whose write was waiting, to keep a copy. */
  onConflict: (key: string, theirs: string) => void = () => {};
  /** Writes that are not stored yet, oldest first, each with the stored text that it replaces. */
  private readonly waiting = new Map<string, { text: string; replaces: string | null }>();
  private failure = "";
  private isFlushing = false;

  constructor(private readonly options: StoreOptions) {
    this.warn = options.warn;
  }

  /** False while anything is held only in memory, though there is a backend. */
  get isSaved(): boolean {
    return !this.failure;
  }

  get isFull(): boolean {
    return this.failure === FULL;
  }

  read(key: string): string | null {
    return this.waiting.get(key)?.text ?? this.readStored(key);
  }

  /** Returns `isSaved`. */
  write(key: string, text: string): boolean {
    const { replaces } = this.waiting.get(key) ?? { replaces: this.readStored(key) };
    // A new key keeps its place, as it may be a copy. A replacement goes behind every copy.
    if (replaces !== null) this.waiting.delete(key);
    this.waiting.set(key, { text, replaces });
    this.flush();
    if (this.failure) this.warn(this.failure);
    return this.isSaved;
  }

  isStored(key: string): boolean {
    return this.isSaved || !this.waiting.has(key);
  }

  /** It does not wait its turn, since it may make the room that the writes need. */
  remove(key: string): void {
    const isChangedElsewhere = this.conflictAt(key) !== null;
    this.waiting.delete(key);
    try {
      if (!isChangedElsewhere) this.options.backend?.().removeItem(this.options.prefix + key);
    } catch {
      // Blocked storage holds nothing to remove.
    }
    this.flush();
  }

  /** Stores what is waiting, as far as there is room, and tells the screens to look again. */
  flush = (): void => {
    const { backend, prefix } = this.options;
    if (this.isFlushing) return;
    this.isFlushing = true;
    try {
      for (const [key, { text }] of backend ? this.waiting : []) {
        const theirs = this.conflictAt(key);
        if (theirs === null) {
          backend?.().setItem(prefix + key, text);
          this.waiting.delete(key);
        } else {
          this.onConflict(key, theirs);
          // It goes behind the copy, and this loop comes to it again.
          const mine = this.read(key) ?? text;
          this.waiting.delete(key);
          this.waiting.set(key, { text: mine, replaces: theirs });
        }
      }
      if (this.failure) this.warn("");
      this.failure = "";
    } catch (error) {
      this.failure = (error as Error)?.name === "QuotaExceededError" ? FULL : BLOCKED;
    }
    this.isFlushing = false;
    this.revision.value = this.revision.peek() + 1;
  };

  /** Everything whose key begins with `start`, in order of key. */
  entries(start = ""): [key: string, text: string][] {
    return [...new Set([...this.waiting.keys(), ...this.storedKeys()])]
      .filter((key) => key.startsWith(start))
      .sort()
      .map((key) => [key, this.read(key) ?? ""]);
  }

  private conflictAt(key: string): string | null {
    const write = this.waiting.get(key);
    const stored = this.readStored(key);
    return write && stored !== write.replaces && stored !== write.text ? stored : null;
  }

  private readStored(key: string): string | null {
    try {
      return this.options.backend?.().getItem(this.options.prefix + key) ?? null;
    } catch {
      this.warn(BLOCKED);
      return null;
    }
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
