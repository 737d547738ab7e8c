// A lesson's `tap` or `cells` block, alone in an embed. It is saved and scored as a lesson of one.
import type { Cell, CellsActivity, SearchActivity } from "../../runtime/protocol";
import { announceLessonWork, doneIn, markDone } from "../../state/lesson-work";
import { loadPuzzle } from "../../state/puzzle";
import type { LevelRoute } from "../../state/route";
import { fingerprint } from "../../storage/fingerprint";
import { type App, useSavedWork } from "../context";
import { Card } from "./parts";
import { SearchByHand } from "./search-by-hand";
import { TapCells } from "./tap-board";

const LESSON = "embed";

export interface TapOptions {
  tap?: string;
  cells?: string;
  fresh?: string;
  /** Whether the author gave an id, which keeps progress when the block is edited. */
  isNamed: boolean;
}

/** Rejects with an error that is fit to show. */
export async function openActivity(app: App, route: LevelRoute, options: TapOptions) {
  const activity = await readActivity(app, route, options);
  const scored = [activity.id];
  announceLessonWork(app, { id: LESSON, title: "", activities: [activity], scored });
  return <LoneActivity activity={activity} />;
}

async function readActivity(
  app: App,
  route: LevelRoute,
  { tap, cells, fresh, isNamed }: TapOptions,
): Promise<CellsActivity | SearchActivity> {
  const { text } = fresh === undefined ? await loadPuzzle(route.source, app) : { text: "" };
  const isGraph = fresh !== undefined || (await app.engine.call("is_graph", { text }));
  const view = isGraph ? null : (await app.engine.call("preview", { text })).view;
  const id = isNamed ? "block" : fingerprint(`${tap} ${cells} ${route.options.algorithm}`);
  if (cells !== undefined) {
    if (!view) throw new Error("“cells” needs a map. On a graph, use “tap”.");
    return { kind: "cells", id, map: { text, view }, cells: readCells(cells, view.rows) };
  }
  if (!/^0*[1-9]\d*$/.test(tap ?? "")) throw new Error("“tap” must be a number from 1 up.");
  // A fault in the text is reported here, and not by a silent board.
  if (isGraph && fresh === undefined) await app.engine.call("draw_graph", { text });
  const options = Object.entries({ ...route.options, ...(fresh !== undefined && { fresh: "1" }) });
  return { kind: "search", id, map: { text, view }, options, taps: Number(tap) };
}

function readCells(text: string, rows: readonly string[]): Cell[] {
  const cells = new Map<string, Cell>();
  for (const word of text.trim().split(/\s+/)) {
    const [, row = -1, column = -1] = /^(\d+),(\d+)$/.exec(word)?.map(Number) ?? [];
    if (!rows[row]?.[column]) throw new Error("“cells” must be cells of the map, as in “1,2 3,4”.");
    cells.set(`${row},${column}`, [row, column]);
  }
  return [...cells.values()];
}

function LoneActivity({ activity }: { activity: CellsActivity | SearchActivity }) {
  const saved = useSavedWork();
  const isDone = doneIn(saved, LESSON, [activity.id]).length > 0;
  const onDone = () => markDone(saved, LESSON, activity.id);
  return (
    <main class="lone-activity">
      <Card activity={activity} isDone={isDone}>
        {activity.kind === "cells" ? (
          <TapCells activity={activity} isDone={isDone} onDone={onDone} />
        ) : (
          <SearchByHand activity={activity} onDone={onDone} />
        )}
      </Card>
    </main>
  );
}
