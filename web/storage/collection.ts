import * as v from "valibot";
import { t } from "../runtime/language";
import { fingerprint } from "./fingerprint";
import type { Store } from "./store";

const VERSION = 1;
const SET_ASIDE = t(
  "Some saved work is damaged, or from a newer Mazework. It was set aside, and Export includes it.",
);

/** One kind of saved thing, by name. Each is stored as `{"version", "data"}` under `KIND:NAME`. */
export class Collection<T> {
  private readonly schema: v.GenericSchema<string, { data: T }>;

  constructor(
    private readonly store: Store,
    readonly kind: string,
    data: v.GenericSchema<unknown, T>,
  ) {
    const stored = v.object({ version: v.literal(VERSION), data });
    this.schema = v.pipe(v.string(), v.parseJson(), stored) as typeof this.schema;
  }

  /** Null if the text is damaged, or from a newer version. */
  parse(text: string | null): T | null {
    const { success, output } = v.safeParse(this.schema, text);
    return success ? output.data : null;
  }

  get(name: string): T | null {
    return this.parse(this.store.read(this.keyOf(name)));
  }

  /** False if it is held only in memory, until there is room. */
  set(name: string, data: T): boolean {
    const key = this.keyOf(name);
    const text = JSON.stringify({ version: VERSION, data });
    const old = this.store.read(key);
    if (old === text) return this.isStored(name);
    if (old !== null && this.parse(old) === null) this.setAside(name);
    return this.store.write(key, text);
  }

  isStored(name: string): boolean {
    return this.store.isStored(this.keyOf(name));
  }

  remove(name: string): void {
    this.store.remove(this.keyOf(name));
  }

  /** Those whose names begin with `start`. */
  all(start = ""): [name: string, data: T][] {
    return this.store.entries(this.keyOf(start)).flatMap(([key, text]) => {
      const data = this.parse(text);
      return data ? [[key.slice(this.kind.length + 1), data]] : [];
    });
  }

  /** Copies what cannot be read to a key that nothing overwrites. False if there is no room. */
  setAside(name: string): boolean {
    const key = this.keyOf(name);
    const text = this.store.read(key) ?? "";
    this.store.warn(SET_ASIDE);
    return this.store.write(asideKey(key, text), text);
  }

  private keyOf(name: string): string {
    return `${this.kind}:${name}`;
  }
}

export const asideKey = (key: string, text: string): string => `aside:${fingerprint(text)}:${key}`;
