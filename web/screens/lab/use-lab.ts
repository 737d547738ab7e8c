// Makes a lab for a screen, and keeps its state where a reload will find it.
import { effect } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { SandboxRunner, SpareSandbox } from "../../runtime/sandbox-runner";
import type { RemoteSession } from "../../runtime/session";
import { type ExpressionRunner, GraphLab, type LabState, MapLab } from "../../state/lab";
import { readLabOptions } from "../../state/lab-options";
import { MODE_OPTIONS, type ModeOptions } from "../../state/route";
import type { UndoableText } from "../../state/undoable-text";
import { fingerprint } from "../../storage/fingerprint";
import { useApp } from "../context";

/** Safari refuses an address that changes more often than this. */
const GAP_MS = 350;

function useLab<Lab extends LabState>(
  make: (sandbox: ExpressionRunner) => Lab,
  level: unknown,
): Lab {
  const { catalogue, download } = useApp();
  const lab = useMemo(
    () => make(new SandboxRunner(new SpareSandbox(download), catalogue.run_seconds)),
    [level],
  );
  useLayoutEffect(() => () => lab.close(), [lab]);
  return lab;
}

export const useMapLab = (session: RemoteSession, options: ModeOptions): MapLab =>
  useLab((sandbox) => new MapLab(session, readLabOptions(options), sandbox), session);

export function useGraphLab(text: string, options: ModeOptions): GraphLab {
  const { engine } = useApp();
  return useLab((sandbox) => new GraphLab(engine, text, readLabOptions(options), sandbox), text);
}

interface InitialSettings {
  text: string;
  options: ModeOptions;
  /** In an embed, what its lab is saved under. A change by the embed's author gives a new one. */
  key?: string;
}

/** An embed's address belongs to its host, so its lab opens from storage, as it was left. */
export function useInitialSettings(text: string, options: ModeOptions): InitialSettings {
  const app = useApp();
  return useMemo(() => {
    if (!app.options.isEmbedded) return { text, options };
    const key = fingerprint(JSON.stringify([text, options]));
    return { text, options, ...app.saved.labs.get(key), key };
  }, []);
}

/** Writes each change to the address or, in an embed, to storage. `text` is a graph's. */
export function useSavedSettings(
  lab: LabState,
  initial: InitialSettings,
  text?: UndoableText,
): void {
  const { navigation, saved } = useApp();
  useLayoutEffect(() => {
    const { key, options: first } = initial;
    const others = Object.entries(first).filter(([name]) => !MODE_OPTIONS.lab.includes(name));
    let timer = 0;
    let isStale = false;
    function writeAddress(): void {
      timer = isStale ? setTimeout(writeAddress, GAP_MS) : 0;
      // Code's own settings stay in it.
      if (isStale) navigation.setOptions({ ...Object.fromEntries(others), ...lab.options.peek() });
      isStale = false;
    }
    let isChange = false;
    const stop = effect(() => {
      const { present, ...options } = lab.options.value;
      const state = { options, text: text?.value ?? initial.text };
      if (isChange && key) queueMicrotask(() => saved.labs.set(key, state));
      isStale = isChange && !key;
      isChange = true;
      if (isStale && !timer) queueMicrotask(() => timer || writeAddress());
    });
    return () => {
      stop();
      clearTimeout(timer);
      isStale = false;
    };
  }, [lab]);
}
