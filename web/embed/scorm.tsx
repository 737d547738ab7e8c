import { effect, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { movesOf, recordOf } from "../runtime/record";
import { address, href } from "../site/address";
import type { Catalogue } from "../site/catalogue";
import { played } from "../site/happenings";
import { LevelPage } from "../site/level-page";
import { plays } from "../storage/shelves";
import { storageWarning } from "../storage/store";
import { findApi } from "./scorm-api";
import { pack, unpack, type Work } from "./suspend-data";

const SAVE_DELAY_MS = 1000;
const passed = signal<string[]>([]);

/** A pack of levels inside a learning management system, which alone keeps the student's work. */
export function ScormPage({ catalogue }: { catalogue: Catalogue }) {
  const { levels } = catalogue;
  const first = useMemo(() => {
    attend(catalogue);
    return (levels.find(({ id }) => !passed.peek().includes(id)) ?? levels[0])?.id ?? "";
  }, []);
  const url = new URL(address.value);
  if (!url.searchParams.has("level")) url.searchParams.set("level", first);
  return (
    <>
      <nav class="pack row" aria-label="Levels">
        {levels.map(({ id, title }, index) => (
          <a
            key={id}
            class="button"
            href={href({ level: id })}
            title={title}
            aria-current={id === url.searchParams.get("level") ? "page" : undefined}
          >
            {index + 1}
            {passed.value.includes(id) && " ✓"}
          </a>
        ))}
        <span>
          Won without help: {passed.value.length} of {levels.length}
        </span>
      </nav>
      <LevelPage key={`${url}`} url={url} catalogue={catalogue} />
    </>
  );
}

function attend({ levels }: Catalogue): void {
  const found = findApi();
  const api = `${found?.LMSInitialize("")}` === "true" ? found : null;
  if (!api) storageWarning.value = "No gradebook answers, so nothing is being saved.";
  const stored = unpack(api?.LMSGetValue("cmi.suspend_data") ?? "");
  if (!stored)
    storageWarning.value =
      "The gradebook holds work that this package cannot read. It is left as it is.";
  const works = stored ?? new Map<string, Work>();
  let best = Number(api?.LMSGetValue("cmi.core.score.raw")) || 0;
  let timer = 0;

  for (const { id, text } of levels) {
    const work = works.get(id);
    if (!work) continue;
    const cursor = work.moves.length - work.undone;
    plays.set(id, { record: recordOf({ ...work, level: text, cursor }) });
  }
  const tally = () => levels.map(({ id }) => id).filter((id) => works.get(id)?.passed);
  passed.value = tally();

  function commit(): void {
    clearTimeout(timer);
    timer = 0;
    best = Math.max(best, Math.round((100 * tally().length) / levels.length));
    const { text, isWhole } = pack(works);
    if (!isWhole)
      storageWarning.value =
        "The gradebook has no room for all your moves. Your results are kept, but a long play will start afresh.";
    const values = {
      ...(stored && { suspend_data: text }),
      "core.score.min": "0",
      "core.score.max": "100",
      "core.score.raw": `${best}`,
      "core.lesson_status": best === 100 ? "passed" : "incomplete",
      "core.exit": "suspend",
    };
    if (!api) return;
    const answers = [
      ...Object.entries(values).map(([name, value]) => api.LMSSetValue(`cmi.${name}`, value)),
      api.LMSCommit(""),
    ];
    if (answers.some((answer) => `${answer}` !== "true"))
      storageWarning.value = "The gradebook refused to save. Are you still signed in?";
  }

  effect(() => {
    if (!played.value || played.value.frame.level) return;
    const { key, frame } = played.value;
    const { assisted, retry, cursor, length, record, score, view } = frame;
    const moves = movesOf(record);
    const isPassed = !!(works.get(key)?.passed || score);
    works.set(key, { passed: isPassed, assisted, retry, moves, undone: length - cursor });
    if (score) passed.value = tally();
    if (view.status === "playing") timer ||= setTimeout(commit, SAVE_DELAY_MS);
    else commit();
  });
  api?.LMSSetValue("cmi.core.exit", "suspend");
  addEventListener("pagehide", () => {
    if (timer) commit();
    api?.LMSFinish("");
  });
}
