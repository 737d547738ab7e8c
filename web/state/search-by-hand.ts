import { batch, computed, signal } from "@preact/signals";
import type { Engine } from "../runtime/engine";
import type { Cell, HandSearch, MethodJson, TapReply, Turn } from "../runtime/protocol";
import { randomSeed } from "./puzzle";

/** A map's cell, or a graph's node. */
export type Place = Cell | string;

/** A search that goes on only when the learner names the place that it expands next. */
export class SearchByHandState {
  /** How many places have been expanded. The start is done for the learner. */
  readonly step = signal(1);
  readonly turn = computed(() => this.search.turns[this.step.value - 1] as Turn);
  readonly reply = signal<TapReply | null>(null);
  readonly wrong = signal<Place | null>(null);

  constructor(readonly search: HandSearch) {}

  get tapsLeft(): number {
    return this.search.turns.length - this.step.value;
  }

  tap(place: Place): void {
    if (!this.tapsLeft) return;
    const known = this.turn.value.replies.find(([each]) => `${each}` === `${place}`);
    const reply = known?.[1] ?? this.search.unreached;
    batch(() => {
      this.reply.value = reply;
      this.wrong.value = reply.is_right ? null : place;
      if (reply.is_right) this.step.value += 1;
    });
  }

  restart = (): void =>
    batch(() => {
      this.step.value = 1;
      this.reply.value = this.wrong.value = null;
    });
}

export async function searchOfFreshGraph(
  engine: Engine,
  { algorithm = "astar", ties = "name" }: MethodJson,
  taps: number,
): Promise<HandSearch> {
  const text = await engine.call("fresh_graph", { seed: randomSeed(), algorithm });
  return engine.call("graph_by_hand", { text, method: { algorithm, ties }, taps });
}
