// A graph, with the program's variables on its nodes.
import { PATH_COLOURS } from "../../board/cues";
import type { Cell, GraphDrawing, NodeJson } from "../../runtime/protocol";
import type { CodeState } from "../../state/code";
import type { ShownLayer } from "../../state/debug/variable-layers";
import { GraphView } from "../board-view";
import { colourOf, inPaintingOrder } from "./layers-overlay";

export function RunGraph({ code }: { code: CodeState }) {
  const graph = code.graph.value;
  const debug = code.debugger.value;
  const solution = code.solutionPath.value;
  if (!graph) return <GraphView />;
  const all = debug?.layers.value ?? [];
  const shown = inPaintingOrder(all.filter((layer) => debug?.isOn(layer)));
  const labelled = shown.filter(({ kind }) => kind === "labels");
  return (
    <GraphView svg={graph.svg}>
      <svg class="overlay" viewBox={/viewBox="(.*?)"/.exec(graph.svg)?.[1]} aria-hidden="true">
        <Route graph={graph} cells={solution ?? []} colour={PATH_COLOURS.agent} width={18} />
        <Route graph={graph} cells={code.answer ?? []} colour={PATH_COLOURS.player} width={8} />
        {shown.map((layer) => (
          <g key={layer.name} data-layer={layer.name} class={layer.kind}>
            <Layer graph={graph} layer={layer} colour={colourOf(layer, all)} />
          </g>
        ))}
        {graph.nodes.map(({ name, tag: [x, y] }, node) => (
          <text key={name} class="labels" x={x} y={y}>
            {labelled.flatMap((layer) => labelOf(layer, node)).join(" · ")}
          </text>
        ))}
      </svg>
    </GraphView>
  );
}

const LONGEST_NAME = 5;

/** With its variable's name, if that is short, so that it is not taken for an edge's cost. */
function labelOf({ name, marks }: ShownLayer, node: number): string[] {
  const label = marks.find(({ cell }) => cell[1] === node)?.label;
  return label ? [name.length > LONGEST_NAME ? label : `${name}=${label}`] : [];
}

const lineBetween = ({ ways }: GraphDrawing, [, a]: Cell, [, b]: Cell) =>
  ways.find(([from, to]) => from === a && to === b)?.[2];

function Route(props: { graph: GraphDrawing; cells: Cell[]; colour: string; width: number }) {
  const { graph, cells, colour, width } = props;
  const lines = cells
    .slice(1)
    .map((cell, before) => lineBetween(graph, cells[before] as Cell, cell));
  const d = lines.map((line) => (line ? `M${line.join("L")}` : "")).join("");
  return <path class="route" d={d} stroke={colour} stroke-width={width} />;
}

function Layer(props: { graph: GraphDrawing; layer: ShownLayer; colour: string }) {
  const { graph, layer, colour } = props;
  const { kind, marks } = layer;
  if (kind === "line")
    return <Route graph={graph} cells={marks.map(({ cell }) => cell)} colour={colour} width={8} />;
  if (kind === "arrows")
    return marks.map(({ cell, target }) => (
      <Route
        key={cell[1]}
        graph={graph}
        cells={target ? [target, cell] : []}
        colour={colour}
        width={4}
      />
    ));
  return graph.nodes.map((node, number) => {
    const here = marks.filter(({ cell }) => cell[1] === number);
    if (!here.length || kind === "labels") return null;
    const places = kind === "order" ? here.map(({ label }) => label).join(",") : "";
    return <Ring key={node.name} node={node} colour={colour} gap={GAPS[kind]} badge={places} />;
  });
}

/** From a node's rim, so that each kind can be seen beside the others. */
const GAPS = { shade: 0, order: 2, cell: 8 };

function Ring(props: { node: NodeJson; colour: string; gap: number; badge: string }) {
  const { node, colour, gap, badge } = props;
  const [x, y] = node.box;
  const [width, height] = [node.box[2] + 2 * gap, node.box[3] + 2 * gap];
  const left = x - width / 2;
  const top = y - height / 2;
  const badgeWidth = 12 + 8 * badge.length;
  return (
    <g data-marked={node.name} style={{ color: colour }}>
      <rect class="ring" x={left} y={top} width={width} height={height} rx={height / 2} />
      {badge && (
        <>
          <rect x={left + width - 14} y={top - 4} width={badgeWidth} height={20} rx={10} />
          <text x={left + width - 14 + badgeWidth / 2} y={top + 6}>
            {badge}
          </text>
        </>
      )}
    </g>
  );
}
