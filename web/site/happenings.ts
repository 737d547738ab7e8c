// What the player does, for a host page to hear of.
import { signal } from "@preact/signals";
import type { Frame } from "../runtime/protocol";

export const played = signal<{ key: string; frame: Frame } | null>(null);
export const written = signal<{ game: string; source: string } | null>(null);
export const judged = signal<{
  verdict: string;
  passed: boolean;
  steps: number;
  game: string;
  source: string;
} | null>(null);
