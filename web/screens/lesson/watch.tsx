// The lab's boards, without its settings.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Viewpoint } from "../../board/camera";
import { t, tc } from "../../runtime/language";
import type { LessonMap, SearchActivity } from "../../runtime/protocol";
import type { LabState } from "../../state/lab";
import type { ModeOptions } from "../../state/route";
import { Button } from "../../ui/controls";
import { Scrubber } from "../../ui/scrubber";
import { usePlay } from "../context";
import { LabBoard } from "../lab/boards";
import { LabGraph } from "../lab/graph";
import { Heading, Table, Why } from "../lab/report";
import { useGraphLab, useMapLab } from "../lab/use-lab";
import { shapeOf } from "./parts";

export function WatchSearch({ activity: { map, options } }: { activity: SearchActivity }) {
  const settings = Object.fromEntries(options);
  if (!map.view) return <WatchGraph text={map.text} options={settings} />;
  return <WatchMap map={map as LessonMap} options={settings} />;
}

function WatchMap({ map, options }: { map: LessonMap; options: ModeOptions }) {
  const { session } = usePlay(map);
  const viewpoint = useMemo(() => new Viewpoint(), []);
  const lab = useMapLab(session, options);
  const board = (side: number) => (
    <div class="map scrolls" style={shapeOf(map)}>
      <LabBoard lab={lab} side={side} viewpoint={viewpoint} opening={map.view} />
    </div>
  );
  return (
    <Sides lab={lab} board={board}>
      {!!lab.experiment.value?.edits.length && (
        <Button name={t("Put the map back")} icon="restart" onPress={lab.reset} />
      )}
    </Sides>
  );
}

function WatchGraph({ text, options }: { text: string; options: ModeOptions }) {
  const lab = useGraphLab(text, options);
  const board = (side: number) => (
    <div class="map">
      <LabGraph lab={lab} side={side} isFixed />
    </div>
  );
  return (
    <Sides lab={lab} board={board}>
      {lab.methods.value.length === 1 && <Table lab={lab} side={0} />}
    </Sides>
  );
}

interface SidesProps {
  lab: LabState;
  board(side: number): ComponentChildren;
  children: ComponentChildren;
}

function Sides({ lab, board, children }: SidesProps) {
  const methods = lab.methods.value;
  return (
    <>
      <div class="sides">
        {methods.map((_, side) => (
          <div key={side}>
            <Heading lab={lab} side={side} isInLesson />
            {board(side)}
          </div>
        ))}
      </div>
      <Scrubber stepper={lab.stepper} playName={tc("animation", "Play")} />
      {methods.length === 1 && <Why lab={lab} side={0} />}
      {lab.error.value && <p class="bad">{lab.error.value}</p>}
      {children}
    </>
  );
}
