import { useMemo } from "preact/hooks";
import { Viewpoint } from "../../board/camera";
import type { SearchActivity } from "../../runtime/protocol";
import { Button } from "../../ui/button";
import { Scrubber } from "../../ui/scrubber";
import { usePlay } from "../context";
import { LabBoard, useLab } from "../lab/boards";
import { methodName, Result, Why } from "../lab/report";
import { shapeOf } from "./parts";

/** The lab's boards, without its settings. */
export function WatchSearch({ activity: { map, options } }: { activity: SearchActivity }) {
  const { session } = usePlay(map);
  const viewpoint = useMemo(() => new Viewpoint(), []);
  const lab = useLab(session, Object.fromEntries(options));
  const { stepper } = lab;
  const [experiment, methods, step] = [lab.experiment.value, lab.methods.value, stepper.step.value];
  const weights = methods.map(({ weight }) => weight);
  return (
    <>
      <div class="sides">
        {methods.map((_, side) => {
          const trace = experiment?.traces[side];
          return (
            <div key={side}>
              <header>
                {experiment && trace && (
                  <>
                    <b>{methodName(experiment, side, weights)}</b>
                    <Result experiment={experiment} trace={trace} step={step} />
                  </>
                )}
              </header>
              <div class="map scrolls" style={shapeOf(map)}>
                <LabBoard lab={lab} side={side} viewpoint={viewpoint} opening={map.view} />
              </div>
            </div>
          );
        })}
      </div>
      <Scrubber stepper={stepper} playName="Play" />
      {methods.length === 1 && experiment?.traces[0] && (
        <Why explanation={lab.explanations.value[0]} trace={experiment.traces[0]} step={step} />
      )}
      {lab.error.value && <p class="bad">{lab.error.value}</p>}
      {!!experiment?.edits.length && (
        <Button name="Put the map back" icon="restart" onPress={lab.reset} />
      )}
    </>
  );
}
