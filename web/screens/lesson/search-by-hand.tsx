import { type ReadonlySignal, useComputed } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { cellText } from "../../board/geometry";
import type { Cell, LessonMap, MethodJson, SearchActivity } from "../../runtime/protocol";
import { graphSession } from "../../state/graph-lab";
import { readLabOptions } from "../../state/lab-options";
import { randomSeed } from "../../state/puzzle";
import { type Place, SearchByHandState } from "../../state/search-by-hand";
import { Button } from "../../ui/button";
import { count } from "../../ui/count";
import { GraphView } from "../../ui/graph-view";
import { useApp, usePlay } from "../context";
import { traceOverlay } from "../lab/overlay";
import { Reply } from "./parts";
import { TapBoard } from "./tap-board";

interface Props {
  methods: MethodJson[];
  taps: number;
  onDone(): void;
}

export function SearchByHand({ activity, onDone }: { activity: SearchActivity; onDone(): void }) {
  const [{ map, taps }, options] = [activity, Object.fromEntries(activity.options)];
  const props = { methods: readLabOptions(options).methods, taps, onDone };
  if (map.view) return <OnMap map={map as LessonMap} {...props} />;
  return <OnGraph text={options.fresh ? null : map.text} {...props} />;
}

function OnMap({ map, methods, taps, onDone }: Props & { map: LessonMap }) {
  const { session } = usePlay(map);
  const search = useMemo(
    () => new SearchByHandState(session, () => session.call("search", { methods }), taps),
    [session],
  );
  const overlay = useComputed(() => {
    const experiment = search.experiment.value;
    return experiment && traceOverlay(experiment, 0, search.step.value);
  });
  const wrong = search.wrong as ReadonlySignal<Cell | null>;
  const onTap = tapping(search, onDone);
  return (
    <>
      <TapBoard map={map} overlay={overlay} onTap={onTap} wrong={wrong} />
      <Frontier search={search} onTap={onTap} kind="cell" />
      {!search.tapsLeft && <Button name="Again" icon="restart" onPress={search.restart} />}
    </>
  );
}

/** With no `text`, it is on a fresh graph each time. */
function OnGraph({ text, methods, taps, onDone }: Props & { text: string | null }) {
  const { engine } = useApp();
  const [seed, setSeed] = useState(randomSeed);
  const session = useMemo(() => graphSession(engine), [seed]);
  useLayoutEffect(() => () => session.close(), [session]);
  const search = useMemo(() => {
    const { algorithm = "astar", ties = "name" } = methods[0] ?? {};
    const fresh = async () => ({
      text: await engine.call("fresh_graph", { seed, algorithm }),
      methods: [{ algorithm, ties }],
    });
    const run = async () =>
      session.call("search_graph", text === null ? await fresh() : { text, methods });
    return new SearchByHandState(session, run, taps);
  }, [session]);
  const onTap = tapping(search, onDone);
  return (
    <>
      <div class="map">
        <GraphView engine={engine} svg={search.graph.value} onNode={onTap} />
      </div>
      <Frontier search={search} onTap={onTap} kind="node" />
      {text === null ? (
        <Button name="Another graph" icon="restart" onPress={() => setSeed(randomSeed())} />
      ) : (
        !search.tapsLeft && <Button name="Again" icon="restart" onPress={search.restart} />
      )}
    </>
  );
}

const tapping = (search: SearchByHandState, onDone: () => void) => async (place: Place) => {
  await search.tap(place);
  if (!search.tapsLeft) onDone();
};

interface FrontierProps {
  search: SearchByHandState;
  kind: string;
  onTap(place: Place): void;
}

/** The places that can be next, and what came of the last tap. */
function Frontier({ search, kind, onTap }: FrontierProps) {
  const reply = search.reply.value;
  const left = search.tapsLeft;
  const trace = search.experiment.value?.traces[0];
  const goesByNumber = !["bfs", "dfs"].includes(trace?.algorithm ?? "");
  return (
    <>
      <fieldset class="row frontier" aria-label="The frontier, oldest first">
        <span class="figure">Frontier, oldest first:</span>
        {search.frontier.value.map(([place, value], index) => (
          // By index, so that the keyboard's focus stays in the row when a place leaves it.
          <button type="button" key={index} onClick={() => onTap(place)}>
            {typeof place === "string" ? place : cellText(place)}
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
        {reply?.sentence ?? `The start has been expanded. Which ${kind} is next?`}{" "}
        {reply?.is_right && (left ? `${count(left, "tap")} to go.` : "You have got the idea.")}
      </Reply>
    </>
  );
}
