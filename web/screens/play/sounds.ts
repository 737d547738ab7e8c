// Short synthesised sounds. They are off until the player turns them on.
import { presentationOf } from "../../painters";
import type { PlayFrame } from "../../runtime/session";
import { gameInfo } from "../../state/catalogue";
import type { Play } from "../../state/play";
import type { Services } from "../../state/services";
import type { SavedWork } from "../../storage/saved-work";

/** The wave, how long each note lasts in seconds, and the notes in hertz. */
const TUNES = {
  step: ["sine", 0.05, [330]],
  refused: ["square", 0.09, [110]],
  action: ["sine", 0.16, [1047, 784]],
  found: ["triangle", 0.08, [659, 988]],
  won: ["triangle", 0.12, [523, 659, 784, 1047]],
  lost: ["triangle", 0.18, [330, 262, 196]],
} as const;

type Tune = keyof typeof TUNES;

let audio: AudioContext | undefined;

export const isSoundOn = (saved: SavedWork): boolean => saved.switches.get("sound")?.on ?? false;

export function toggleSound(saved: SavedWork): void {
  const on = !isSoundOn(saved);
  saved.switches.set("sound", { on });
  if (on) playTune("found");
}

function playTune(name: Tune): void {
  audio ??= new AudioContext();
  audio.resume();
  const [type, length, notes] = TUNES[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * length;
    const tone = new OscillatorNode(audio, { type, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(type === "square" ? 0.04 : 0.12, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 1.6 * length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1.6 * length);
  }
}

function tuneOf(before: PlayFrame, frame: PlayFrame, { catalogue }: Services): Tune | null {
  const { view } = frame;
  if (frame.refusal) return "refused";
  if (frame.cursor <= before.cursor) return null;
  if (view.status !== "playing") return view.status;
  if (presentationOf(view.game).hasFound?.(before.view, view)) return "found";
  const { actions } = gameInfo(catalogue, view.game);
  return actions.some(({ word }) => word === frame.last_move) ? "action" : "step";
}

/** Returns a function that stops the sounds. */
export function playSounds(play: Play, services: Services): () => void {
  let before: PlayFrame | null = null;
  return play.frame.subscribe((frame) => {
    const tune = before && frame && tuneOf(before, frame, services);
    if (tune && isSoundOn(services.saved)) playTune(tune);
    before = frame;
  });
}
