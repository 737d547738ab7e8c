import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { cellText } from "../../board/geometry";
import type { Cell, SearchActivity } from "../../runtime/protocol";
import { readLabOptions } from "../../state/lab-options";
import { SearchByHandState } from "../../state/search-by-hand";
import { Button } from "../../ui/button";
import { count } from "../../ui/count";
import { usePlay } from "../context";
import { traceOverlay } from "../lab/overlay";
import { Reply } from "./parts";
import { TapBoard } from "./tap-board";

export function SearchByHand({ activity, onDone }: { activity: SearchActivity; onDone(): void }) {
  const { map, options, taps } = activity;
  const { session } = usePlay(map);
  const search = useMemo(
    () => new SearchByHandState(session, readLabOptions(Object.fromEntries(options)).methods, taps),
    [session],
  );
  const overlay = useComputed(() => {
    const experiment = search.experiment.value;
    const trace = experiment?.traces[0];
    return trace ? traceOverlay(experiment, trace, search.step.value) : null;
  });
  async function onTap(cell: Cell): Promise<void> {
    await search.tap(cell);
    if (!search.tapsLeft) onDone();
  }

  const reply = search.reply.value;
  const left = search.tapsLeft;
  const trace = search.experiment.value?.traces[0];
  const goesByNumber = !["bfs", "dfs"].includes(trace?.algorithm ?? "");
  return (
    <>
      <TapBoard map={map} overlay={overlay} onTap={onTap} wrong={search.wrong} />
      <fieldset class="row frontier" aria-label="The frontier, oldest first">
        <span class="figure">Frontier, oldest first:</span>
        {search.frontier.value.map(([cell, value], place) => (
          // By place, so that the keyboard's focus stays in the row when a cell leaves it.
          <button type="button" key={place} onClick={() => onTap(cell)}>
            {cellText(cell)}
            {goesByNumber && (
              <small>
                {trace?.terms.at(-1)} = {value}
              </small>
            )}
          </button>
        ))}
      </fieldset>
      <Reply isRight={reply?.is_right}>
        {reply && <b>{reply.is_right ? "Yes. " : "Not that one. "}</b>}
        {reply?.sentence ?? "The start has been expanded. Which cell is next?"}{" "}
        {reply?.is_right && (left ? `${count(left, "tap")} to go.` : "You have got the idea.")}
      </Reply>
      {!left && <Button name="Again" icon="restart" onPress={search.restart} />}
    </>
  );
}
