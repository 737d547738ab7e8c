import type { SavedWork } from "../storage/saved-work";
import { GRAPH, ownKey, type Puzzle } from "./puzzle";
import { deletePlay } from "./saved-plays";
import { isUntitled, UNTITLED_GRAPH, UNTITLED_PUZZLE } from "./titles";

export function deleteLevel(saved: SavedWork, id: string): void {
  saved.ownLevels.remove(id);
  deletePlay(saved, ownKey(id));
}

/** An id starts with the time, so that ids sort by age. */
const newLevelId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

/** Saves a level that is being edited as one of the user's own. */
export class OwnLevel {
  hasBeenSaved = false;
  private id: string | undefined;
  /** The text as this tab last stored it. */
  private stored: string;

  constructor(
    puzzle: Puzzle,
    private readonly saved: SavedWork,
    private readonly onNewId: (id: string) => void,
  ) {
    this.id = puzzle.ownId;
    this.stored = puzzle.text;
  }

  /** The next save makes a new level, and leaves this one as it is. */
  detach(): void {
    this.id = undefined;
  }

  /** Without `about`, the text could not be read, and the level keeps its game and title. */
  save(text: string, about: { game: string; title: string } | null, usualGame: string): void {
    const { ownLevels, revealedMaps } = this.saved;
    // If another tab has changed the level meanwhile, this one goes on in a copy.
    if (!this.id || ownLevels.get(this.id)?.text !== this.stored) {
      this.id = newLevelId();
      this.onNewId(this.id);
    }
    revealedMaps.set(ownKey(this.id), true);
    const { game = usualGame, title } = about ?? ownLevels.get(this.id) ?? {};
    this.stored = text;
    this.hasBeenSaved = true;
    ownLevels.set(this.id, { text, game, title: title || this.numberedTitle(this.id, game) });
  }

  /** The one that it has, or else the first that is free. */
  private numberedTitle(id: string, game: string): string {
    const { ownLevels } = this.saved;
    const present = ownLevels.get(id)?.title;
    if (present && isUntitled(present)) return present;
    const taken = ownLevels.all().map(([, level]) => level.game === game && level.title);
    const untitled = game === GRAPH ? UNTITLED_GRAPH : UNTITLED_PUZZLE;
    let title = untitled;
    for (let number = 2; taken.includes(title); number++) title = `${untitled} ${number}`;
    return title;
  }
}
