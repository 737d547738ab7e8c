// Saved work. Each thing has its own key, so that two tabs never write over each other's.
import { signal } from "@preact/signals";
import { EMBED_ID, IS_GUEST, PAGE } from "../site/setting";
import { fingerprint } from "./fingerprint";

export const VERSION = 1;
/** Sites that share a host keep apart by their folder, and embeds by their id, or else their level. */
const SCOPE = IS_GUEST
  ? `embed.html?${encodeURIComponent(EMBED_ID || fingerprint(location.hash))}`
  : "";
const PREFIX = `mazework:${new URL(".", location.href).pathname}${SCOPE}:`;
/** A gradebook keeps each student's work. The browser may be a shared one, so it keeps none. */
const IS_FORGETFUL = PAGE === "scorm";

/** Why saving is not going as it should, if it is not. */
export const storageWarning = signal("");
/** Read this to be told when anything is saved, in this tab or another. */
export const revision = signal(0);
addEventListener("storage", () => revision.value++);

/** What could not be written, kept for as long as the page is open. */
const unsaved = new Map<string, string>();

export function readText(key: string): string | null {
  try {
    return unsaved.get(key) ?? (IS_FORGETFUL ? null : localStorage.getItem(PREFIX + key));
  } catch {
    storageWarning.value = "This browser blocks storage here, so nothing is being saved.";
    return null;
  }
}

export function writeText(key: string, text: string): boolean {
  try {
    unsaved.set(key, text);
    if (IS_FORGETFUL) return true;
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch (error) {
    storageWarning.value =
      error instanceof DOMException && error.name === "QuotaExceededError"
        ? "The browser's storage is full, so new work is not being saved. You can play on."
        : "This browser blocks storage here, so nothing is being saved.";
    return false;
  } finally {
    revision.value = revision.peek() + 1;
  }
}

export function remove(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
  revision.value = revision.peek() + 1;
}

/** Everything whose key begins with `start`, as it is stored. */
export function entries(start = ""): [key: string, text: string][] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
    }
  } catch {
    // Blocked storage leaves only what is held in memory.
  }
  return [...keys]
    .filter((key) => key.startsWith(start))
    .sort()
    .map((key) => [key, readText(key) ?? ""]);
}

/** One kind of saved thing, by name. */
export class Shelf<T> {
  constructor(
    readonly kind: string,
    private readonly isValid: (data: Partial<T>) => boolean,
  ) {}

  parse(text: string | null): T | null {
    try {
      const { version, data } = JSON.parse(text ?? "");
      return version === VERSION && this.isValid(data) ? data : null;
    } catch {
      return null;
    }
  }

  get(name: string): T | null {
    return this.parse(readText(`${this.kind}:${name}`));
  }

  set(name: string, data: T): void {
    const key = `${this.kind}:${name}`;
    const text = JSON.stringify({ version: VERSION, data });
    const old = readText(key);
    if (old === text) return;
    if (old === null || this.parse(old) || this.setAside(name)) writeText(key, text);
    else unsaved.set(key, text);
  }

  remove(name: string): void {
    remove(`${this.kind}:${name}`);
  }

  all(): [name: string, data: T][] {
    return entries(`${this.kind}:`).flatMap(([key, text]) => {
      const data = this.parse(text);
      return data ? [[key.slice(this.kind.length + 1), data]] : [];
    });
  }

  /** Copies what cannot be read to a place that nothing writes over. False if there is no room. */
  setAside(name: string): boolean {
    const key = `${this.kind}:${name}`;
    const text = readText(key) ?? "";
    storageWarning.value =
      "Some saved work is damaged, or from a newer Mazework. It was set aside, and Export includes it.";
    return writeText(`aside:${fingerprint(text)}:${key}`, text);
  }
}
