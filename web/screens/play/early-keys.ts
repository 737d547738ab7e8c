const SCROLLING_KEYS = /^(Arrow|Space)/;

/** Keys pressed before Python has said which game this is, and so what they mean. */
export class EarlyKeys {
  private held: KeyboardEvent[] = [];

  hold = (event: KeyboardEvent): void => {
    if (!(event.target as Element).matches("[data-board]")) return;
    if (SCROLLING_KEYS.test(event.code)) event.preventDefault();
    this.held.push(event);
  };

  get isEmpty(): boolean {
    return !this.held.length;
  }

  take(): KeyboardEvent[] {
    return this.held.splice(0);
  }
}
