import { type ReadonlySignal, useComputed } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { cellText, widthOf } from "../../board/geometry";
import { t, tn } from "../../runtime/language";
import type { Cell, HandSearch, LessonMap, SearchActivity } from "../../runtime/protocol";
import { readLabOptions } from "../../state/lab-options";
import { type Place, SearchByHandState, searchOfFreshGraph } from "../../state/search-by-hand";
import { Button } from "../../ui/button";
import { GraphView } from "../board-view";
import { useApp } from "../context";
import { traceOverlay } from "../lab/overlay";
import { Reply } from "./parts";
import { TapBoard } from "./tap-board";

interface Props {
  state: SearchByHandState;
  onTap(place: Place): void;
}

export function SearchByHand({ activity, onDone }: { activity: SearchActivity; onDone(): void }) {
  const { engine } = useApp();
  const [{ map, taps }, options] = [activity, Object.fromEntries(activity.options)];
  const [search, setSearch] = useState(activity.by_hand as HandSearch);
  const [isWaiting, setWaiting] = useState(false);
  const state = useMemo(() => new SearchByHandState(search), [search]);

  function onTap(place: Place): void {
    state.tap(place);
    if (!state.tapsLeft) onDone();
  }
  function fetchAnother(): void {
    setWaiting(true);
    searchOfFreshGraph(engine, readLabOptions(options).methods[0] ?? {}, taps)
      .then(setSearch)
      .finally(() => setWaiting(false));
  }
  return (
    <>
      {map.view ? (
        <OnMap map={map as LessonMap} state={state} onTap={onTap} />
      ) : (
        <div class={isWaiting ? "map" : "map tapped"}>
          <GraphView svg={state.turn.value.graph ?? ""} onNode={onTap} />
        </div>
      )}
      <Frontier state={state} onTap={onTap} isMap={!!map.view} />
      {options.fresh ? (
        <Button
          name={t("Another graph")}
          icon="restart"
          enabled={!isWaiting}
          onPress={fetchAnother}
        />
      ) : (
        !state.tapsLeft && <Button name={t("Again")} icon="restart" onPress={state.restart} />
      )}
    </>
  );
}

function OnMap({ map, state, onTap }: Props & { map: LessonMap }) {
  const overlay = useComputed(() => {
    const { closed, places, openings, route, landmarks } = state.search;
    const cells = (places as Cell[]).map(([row, col]) => row * widthOf(map.view.rows) + col);
    const searched = { ...map, landmarks, are_states_cells: new Set(cells).size === cells.length };
    return traceOverlay(searched, { closed, cells, openings, route }, state.step.value);
  });
  const wrong = state.wrong as ReadonlySignal<Cell | null>;
  return <TapBoard map={map} overlay={overlay} onTap={onTap} wrong={wrong} />;
}

/** The places that can be next, and what came of the last tap. */
function Frontier({ state, isMap, onTap }: Props & { isMap: boolean }) {
  const [reply, left, { algorithm, terms }] = [state.reply.value, state.tapsLeft, state.search];
  const goesByNumber = !["bfs", "dfs"].includes(algorithm);
  const question = isMap
    ? t("The start has been expanded. Which cell is next?")
    : t("The start has been expanded. Which node is next?");
  return (
    <>
      <fieldset class="row frontier" aria-label={t("The frontier, oldest first")}>
        <span class="figure">{t("Frontier, oldest first:")}</span>
        {state.turn.value.frontier.map(([place, value], index) => (
          // By index, so that the keyboard's focus stays in the row when a place leaves it.
          <button type="button" key={index} onClick={() => onTap(place)}>
            {typeof place === "string" ? place : cellText(place)}
            {goesByNumber && (
              <small>
                {terms.at(-1)} = {value}
              </small>
            )}
          </button>
        ))}
      </fieldset>
      <Reply isRight={reply?.is_right}>
        {reply && <b>{reply.is_right ? t("Yes.") : t("Not that one.")} </b>}
        {reply?.sentence ?? question}{" "}
        {reply?.is_right &&
          (left
            ? tn("{count} tap to go.", "{count} taps to go.", left)
            : t("You have got the idea."))}
      </Reply>
    </>
  );
}
