// Short synthesised sounds. They are off until the player turns them on.
import { effect, signal } from "@preact/signals";
import { LOOKS } from "../painters";
import type { Frame } from "../runtime/protocol";
import { switches } from "../storage/shelves";
import type { Play } from "./play";

/** The wave, how long each note lasts in seconds, and the notes in hertz. */
const TUNES = {
  step: ["sine", 0.05, [330]],
  refused: ["square", 0.09, [110]],
  action: ["sine", 0.16, [1047, 784]],
  found: ["triangle", 0.08, [659, 988]],
  won: ["triangle", 0.12, [523, 659, 784, 1047]],
  lost: ["triangle", 0.18, [330, 262, 196]],
} as const;

const isOn = signal(switches.get("sound")?.on ?? false);
let audio: AudioContext | undefined;

export const isSoundOn = (): boolean => isOn.value;

export function toggleSound(): void {
  isOn.value = !isOn.value;
  switches.set("sound", { on: isOn.value });
  sound("found");
}

function sound(name: keyof typeof TUNES): void {
  if (!isOn.peek()) return;
  audio ??= new AudioContext();
  audio.resume();
  const [type, length, notes] = TUNES[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * length;
    const [tone, volume] = [new OscillatorNode(audio, { type, frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(type === "square" ? 0.04 : 0.12, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 1.6 * length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1.6 * length);
  }
}

function tuneOf(
  before: Frame,
  { view, refusal, cursor, lastMove }: Frame,
): keyof typeof TUNES | null {
  if (refusal) return "refused";
  if (cursor <= before.cursor) return null;
  if (view.status !== "playing") return view.status;
  const look = LOOKS[view.game];
  if (look.hasFound?.(before.view, view)) return "found";
  return look.actions.some(({ move }) => move === lastMove) ? "action" : "step";
}

/** Returns the way to stop. */
export function playSounds(play: Play): () => void {
  let before: Frame | null = null;
  return effect(() => {
    const frame = play.frame.value;
    const tune = before && frame && tuneOf(before, frame);
    if (tune) sound(tune);
    before = frame;
  });
}
