import { signal } from "@preact/signals";
import type { Review } from "../runtime/protocol";
import type { PlayFrame, RemoteSession } from "../runtime/session";
import type { SavedWork } from "../storage/saved-work";
import { keepIfBest } from "./progress";
import type { Puzzle } from "./puzzle";

/** When a play ends: gets its review from the engine, and keeps the best win. */
export class Scoring {
  /** Null while the play is going on. */
  readonly review = signal<Review | null>(null);
  private isOver = false;

  constructor(
    private readonly session: RemoteSession,
    private readonly saved: SavedWork,
    private readonly puzzle: Puzzle,
  ) {}

  update(frame: PlayFrame): void {
    this.isOver = frame.view.status !== "playing";
    if (!this.isOver || frame.level) this.review.value = null;
    if (this.isOver && !this.review.value) this.fetchReview(frame);
  }

  private async fetchReview({ view, assisted, retry, record }: PlayFrame): Promise<void> {
    const review = await this.session.call("review", {});
    if (!review || !this.isOver) return;
    this.review.value = review;
    const { key, earnsStars } = this.puzzle;
    if (view.status !== "won" || !key || !earnsStars) return;
    keepIfBest(this.saved, key, {
      stars: review.stars,
      steps: view.steps,
      assisted,
      retry,
      record,
    });
  }
}
