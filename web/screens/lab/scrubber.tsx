import type { LabState } from "../../state/lab";
import { Scrubber } from "../../ui/scrubber";

export function LabScrubber({ lab: { stepper } }: { lab: LabState }) {
  return (
    <Scrubber
      playName="Play"
      at={stepper.step.value}
      length={stepper.length.value}
      playing={stepper.playing.value}
      onSeek={stepper.seek}
      onToggle={stepper.togglePlay}
    />
  );
}
