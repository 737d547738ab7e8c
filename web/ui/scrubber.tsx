import type { ReadonlySignal } from "@preact/signals";
import { t } from "../runtime/language";
import { Button, IconButton, TimelineSlider } from "./controls";

interface Props {
  stepper: {
    step: ReadonlySignal<number>;
    length: ReadonlySignal<number>;
    playing: ReadonlySignal<boolean>;
    seek(step: number): void;
    togglePlay(): void;
  };
  /** If given, the button that plays is the main one, and shows this name. */
  playName?: string;
  /** If a step is not simply to the next place. */
  onStep?(direction: 1 | -1): void;
}

/** Steps, plays or scrubs through a recording, both ways. */
export function Scrubber({ stepper, playName, onStep }: Props) {
  const at = stepper.step.value;
  const length = stepper.length.value;
  const playing = stepper.playing.value;
  const step = onStep ?? ((by) => stepper.seek(at + by));
  return (
    <div class="timeline">
      <IconButton name={t("Step back")} icon="back" enabled={at > 0} onPress={() => step(-1)} />
      <Button
        bare={!playName}
        kind={playName && "primary"}
        name={playing ? t("Pause") : (playName ?? t("Watch"))}
        icon={playing ? "pause" : "play"}
        enabled={length > 0}
        onPress={stepper.togglePlay}
      />
      <IconButton name={t("Step on")} icon="on" enabled={at < length} onPress={() => step(1)} />
      <TimelineSlider at={at} length={length} onSeek={(to) => stepper.seek(to)} />
    </div>
  );
}
