import { useLayoutEffect, useMemo } from "preact/hooks";
import { Viewpoint } from "../../board/camera";
import type { SearchActivity } from "../../runtime/protocol";
import { Runner } from "../../runtime/runner";
import { SpareSandbox } from "../../runtime/spare-sandbox";
import { LabState } from "../../state/lab";
import { readLabOptions } from "../../state/lab-options";
import { Button } from "../../ui/button";
import { useApp } from "../context";
import { LabBoard } from "../lab/boards";
import { methodName, Result, Why } from "../lab/report";
import { LabScrubber } from "../lab/scrubber";
import { usePlay } from "../level/use-play";
import { shapeOf } from "./parts";

/** The lab's boards, without its settings. */
export function WatchSearch({ activity: { map, options } }: { activity: SearchActivity }) {
  const { catalogue, download } = useApp();
  const { session } = usePlay(map);
  const viewpoint = useMemo(() => new Viewpoint(), []);
  const lab = useMemo(() => {
    const runner = new Runner(new SpareSandbox(download), catalogue.run_seconds);
    return new LabState(session, readLabOptions(Object.fromEntries(options)), runner);
  }, [session]);
  useLayoutEffect(() => lab.close, [lab]);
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
                    <Result {...{ experiment, trace, step }} />
                  </>
                )}
              </header>
              <div class="map scrolls" style={shapeOf(map)}>
                <LabBoard {...{ lab, side, viewpoint }} opening={map.view} />
              </div>
            </div>
          );
        })}
      </div>
      <LabScrubber lab={lab} />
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
