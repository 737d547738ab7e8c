// A lesson's `tap` or `cells` block, alone in an embed. It is saved and scored as a lesson of one.
import { InputError } from "../../runtime/engine";
import type { Cell, CellsActivity, SearchActivity } from "../../runtime/protocol";
import { readLabOptions } from "../../state/lab-options";
import { announceLessonWork, doneIn, markDone } from "../../state/lesson-work";
import { loadPuzzle } from "../../state/puzzle";
import type { LevelRoute } from "../../state/route";
import { searchOfFreshGraph } from "../../state/search-by-hand";
import { fingerprint } from "../../storage/fingerprint";
import { type App, useSavedWork } from "../context";
import { Card } from "./parts";
import { SearchByHand, TapCells } from "./tapping";

const LESSON = "embed";

interface TapOptions {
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
    const wanted = readCells(cells, view.rows);
    // A map that could not be played can still be tapped.
    const reasons = await app.engine
      .call("cell_reasons", { text, cells: wanted })
      .catch((error) => {
        if (error instanceof InputError) return { texts: [], numbers: [] };
        throw error;
      });
    return { kind: "cells", id, map: { text, view }, cells: wanted, reasons };
  }
  if (!/^0*[1-9]\d*$/.test(tap ?? "")) throw new Error("“tap” must be a number from 1 up.");
  const [taps, [method = {}]] = [Number(tap), readLabOptions(route.options).methods];
  const by_hand = await (fresh === undefined
    ? app.engine.call(isGraph ? "graph_by_hand" : "map_by_hand", { text, method, taps })
    : searchOfFreshGraph(app.engine, method, taps));
  const options = Object.entries({ ...route.options, ...(fresh !== undefined && { fresh: "1" }) });
  return { kind: "search", id, map: { text, view }, options, taps, by_hand };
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
