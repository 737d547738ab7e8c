import { Button } from "./button";

interface Props {
  /** If given, the button that plays is the main one, and shows this name. */
  playName?: string;
  at: number;
  length: number;
  playing: boolean;
  onSeek(to: number): void;
  /** If a step is not simply to the next place. */
  onStep?(direction: 1 | -1): void;
  onToggle(): void;
}

/** Steps, plays or scrubs through a recording, both ways. */
export const Scrubber = ({
  playName,
  at,
  length,
  playing,
  onSeek,
  onStep = (by) => onSeek(at + by),
  onToggle,
}: Props) => (
  <div class="timeline">
    <Button
      bare
      kind="quiet"
      name="Step back"
      icon="back"
      enabled={at > 0}
      onPress={() => onStep(-1)}
    />
    <Button
      bare={!playName}
      kind={playName && "primary"}
      name={playing ? "Pause" : (playName ?? "Watch")}
      icon={playing ? "pause" : "play"}
      enabled={length > 0}
      onPress={onToggle}
    />
    <Button
      bare
      kind="quiet"
      name="Step on"
      icon="on"
      enabled={at < length}
      onPress={() => onStep(1)}
    />
    <input
      type="range"
      aria-label="Timeline"
      max={length}
      value={at}
      disabled={!length}
      onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
    />
    <span class="figure" aria-hidden="true">
      {at}/{length}
    </span>
  </div>
);
