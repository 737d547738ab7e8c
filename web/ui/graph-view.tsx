import type { ComponentChildren } from "preact";
import type { Engine } from "../runtime/engine";
import { EngineStatus } from "./status";

interface Props {
  engine: Engine;
  /** The engine's own figure. It has escaped every name in it. */
  svg?: string;
  steps?: number;
  /** A node's group has been pressed. */
  onNode?(name: string, group: SVGGElement, event: PointerEvent): void;
  /** Drawn behind it, and seen through its nodes. */
  children?: ComponentChildren;
}

/** A graph, where a board would be. */
export function GraphView({ engine, svg = "", steps, onNode, children }: Props) {
  function onPointerDown(event: PointerEvent): void {
    const group = (event.target as Element).closest<SVGGElement>("[data-node]");
    if (group && event.isPrimary && !event.button) onNode?.(`${group.dataset.node}`, group, event);
  }
  return (
    <div class={onNode ? "stage graph has-handles" : "stage graph"} data-graph data-steps={steps}>
      {children}
      <div onPointerDown={onPointerDown} dangerouslySetInnerHTML={{ __html: svg }} />
      <EngineStatus engine={engine} />
    </div>
  );
}
