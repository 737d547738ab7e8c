// The activities that are answered by tapping: finding cells, and doing a search by hand.
import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import { useMemo, useRef, useState } from "preact/hooks";
import { paintCross, paintCursor } from "../../board/cues";
import { cellText, nudged, sameCell, tileAt, widthOf } from "../../board/geometry";
import { paintCoordinates } from "../../board/numbers";
import type { Overlay } from "../../board/painter";
import { list, sentences, t, tn } from "../../runtime/language";
import type {
  Cell,
  CellReasons,
  CellsActivity,
  HandSearch,
  LessonMap,
  SearchActivity,
} from "../../runtime/protocol";
import { gameInfo } from "../../state/catalogue";
import { readLabOptions } from "../../state/lab-options";
import { type Place, SearchByHandState, searchOfFreshGraph } from "../../state/search-by-hand";
import { Button } from "../../ui/controls";
import { directionOfKey, hasModifier } from "../../ui/keys";
import { GraphView, MapView } from "../board-view";
import { useApp } from "../context";
import { traceOverlay } from "../lab/overlay";
import { Rendered, Reply, shapeOf } from "./parts";

interface Props {
  map: LessonMap;
  overlay: ReadonlySignal<Overlay | null>;
  /** The last tap, if it was a wrong one. */
  wrong: ReadonlySignal<Cell | null>;
  onTap(cell: Cell): void;
}

/** A map whose cells are chosen by a tap, or by a cursor and Space. */
function TapBoard({ map, overlay, wrong, onTap }: Props) {
  const { catalogue } = useApp();
  const { view } = map;
  const cursor = useSignal<Cell | null>(null);
  const latestTap = useRef(onTap);
  latestTap.current = onTap;

  function markedMap() {
    const cross = wrong.value;
    const at = cursor.value;
    const marks: Overlay = (pen) => {
      if (cross) paintCross(pen, cross, 0.8);
      if (at) paintCursor(pen, at, "#ff6fb5");
    };
    return { view, overlays: [overlay.value, paintCoordinates, marks] };
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (hasModifier(event)) return;
    const at = cursor.value ?? view.position;
    const direction = directionOfKey(event.code, gameInfo(catalogue, view.game));
    if (!direction && ![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
    cursor.value = direction ? nudged(at, direction.offset, view.rows) : at;
    if (!direction) onTap(at);
  }

  const at = cursor.value;
  return (
    <div class="map scrolls tapped" style={shapeOf(map)}>
      <MapView
        label={t("Map. Arrow keys move the cursor, and Space taps its cell.")}
        status="playing"
        map={markedMap}
        gestures={{ tap: (cell) => tileAt(view.rows, ...cell) && latestTap.current(cell) }}
        onKeyDown={onKeyDown}
      />
      <p class="spoken" aria-live="polite">
        {at && t("{cell}, tile {tile}", { cell: cellText(at), tile: tileAt(view.rows, ...at) })}
      </p>
    </div>
  );
}

function WrongCell({ cell, reasons }: { cell: Cell; reasons: CellReasons }) {
  const [row, column] = cell;
  return (
    <>
      {t("That is {cell}: row {row}, column {column}.", { cell: cellText(cell), row, column })}{" "}
      <Rendered html={reasons.texts[reasons.numbers[row]?.[column] ?? -1] ?? ""} />{" "}
      {t("Try another cell.")}
    </>
  );
}

interface TapCellsProps {
  activity: CellsActivity;
  isDone: boolean;
  onDone(): void;
}

export function TapCells({ activity: { map, cells, reasons }, isDone, onDone }: TapCellsProps) {
  const found = useSignal(isDone ? cells : []);
  const wrong = useSignal<Cell | null>(null);
  const overlay = useComputed<Overlay>(() => {
    const marked = found.value;
    return (pen) => marked.map((cell) => paintCursor(pen, cell, "#7ee6b4", 1.3));
  });

  function onTap(tapped: Cell): void {
    const cell = cells.find((each) => sameCell(each, tapped));
    wrong.value = cell ? null : tapped;
    if (cell && !found.value.includes(cell)) found.value = [...found.value, cell];
    if (found.value.length === cells.length) onDone();
  }

  const miss = wrong.value;
  const left = cells.length - found.value.length;
  const named = list(found.value.map(cellText));
  let reply = t("The numbers at the edge are the rows and the columns.");
  if (named)
    reply = sentences(
      t("Right: {cells}.", { cells: named }),
      left > 0 && tn("{count} more to find.", "{count} more to find.", left),
    );
  return (
    <>
      <TapBoard map={map} overlay={overlay} wrong={wrong} onTap={onTap} />
      <Reply isRight={miss ? false : named ? true : undefined}>
        {miss ? <WrongCell cell={miss} reasons={reasons} /> : reply}
      </Reply>
    </>
  );
}

interface SearchProps {
  state: SearchByHandState;
  onTap(place: Place): void;
}

export function SearchByHand({ activity, onDone }: { activity: SearchActivity; onDone(): void }) {
  const { engine } = useApp();
  const { map, taps } = activity;
  const options = Object.fromEntries(activity.options);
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

function OnMap({ map, state, onTap }: SearchProps & { map: LessonMap }) {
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
function Frontier({ state, isMap, onTap }: SearchProps & { isMap: boolean }) {
  const reply = state.reply.value;
  const left = state.tapsLeft;
  const { algorithm, terms } = state.search;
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
