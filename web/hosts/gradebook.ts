import { t } from "../runtime/language";

interface ScormApi {
  LMSInitialize(nothing: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ""): string;
  LMSFinish(nothing: ""): string;
}

/** Climbs the parent windows, and then the opener's. */
function findApi(): ScormApi | null {
  return (
    findInParents(window) ?? findInParents(tryReading(() => window.top?.opener ?? window.opener))
  );
}

function findInParents(start: Window | null): ScormApi | null {
  for (let at = start; at; at = at === at.parent ? null : at.parent) {
    const api = tryReading(() => (at as Window & { API?: ScormApi }).API);
    if (api) return api;
  }
  return null;
}

/** Reading anything from a window of another origin throws. */
function tryReading<T>(read: () => T): T | null {
  try {
    return read() ?? null;
  } catch {
    return null;
  }
}

export const UNREADABLE = t(
  "The gradebook holds work that this package cannot read. It is left as it is.",
);
/** How many characters of work SCORM 1.2 will keep. */
export const ROOM = 4096;
const RETRY_MS = 5000;
const NOT_SAVED = t(
  "The gradebook has not saved your work. Mazework keeps trying: are you online, and signed in?",
);

interface Grade {
  /** From 0 to 100. */
  score: number;
  /** Left out, what the gradebook holds stays as it is. */
  suspendData?: string;
}

/**
 * Reads and writes a SCORM 1.2 gradebook. No call throws.
 *
 * Moodle sends only the values that have changed, and counts them as sent even if the request then
 * fails. So to send a grade again, we first commit it spelt differently ("80.0"), and then as it is.
 */
class Gradebook {
  private readonly startedAt = Date.now();
  private latest: Grade | null = null;
  private retryTimer = 0;

  constructor(
    private readonly api: ScormApi,
    private readonly warn: (message: string) => void,
  ) {}

  /** False if the gradebook does not answer. */
  start(): boolean {
    if (!this.call(() => this.api.LMSInitialize(""))) return false;
    // Moodle would turn "not attempted" into "completed" when the pack is closed.
    const isNew = ["", "not attempted"].includes(this.read("core.lesson_status"));
    this.commit({ "core.exit": "suspend", ...(isNew && { "core.lesson_status": "incomplete" }) });
    return true;
  }

  read(name: string): string {
    try {
      return `${this.api.LMSGetValue(`cmi.${name}`) ?? ""}`;
    } catch {
      return "";
    }
  }

  /** `isResult` asks for the whole grade to be sent, in case an earlier one was lost unnoticed. */
  save(grade: Grade, isResult = false): void {
    this.latest = grade;
    const { score, suspendData } = grade;
    const values = (suffix: string, passed: string) => ({
      ...(suspendData !== undefined && { suspend_data: suspendData + (suffix && ";") }),
      "core.score.min": "0",
      "core.score.max": "100",
      "core.score.raw": `${score}${suffix}`,
      "core.lesson_status": score === 100 ? passed : "incomplete",
    });
    if (isResult || this.retryTimer) this.commit(values(".0", "completed"));
    const hasWarned = !!this.retryTimer;
    clearTimeout(this.retryTimer);
    this.retryTimer = 0;
    // Offline, Moodle still answers "true".
    if (this.commit(values("", "passed")) && navigator.onLine !== false) {
      if (hasWarned) this.warn(t("The gradebook has now saved your work."));
      return;
    }
    this.warn(NOT_SAVED);
    this.retryTimer = setTimeout(this.resend, RETRY_MS);
  }

  resend = (): void => {
    if (this.latest) this.save(this.latest, true);
  };

  finish(): void {
    this.resend(); // Any earlier commit may have been lost unnoticed.
    this.commit({});
    this.call(() => this.api.LMSFinish(""));
  }

  private commit(values: Record<string, string>): boolean {
    const all = { ...values, "core.session_time": timespan(Date.now() - this.startedAt) };
    const answers = Object.entries(all).map(([name, value]) =>
      this.call(() => this.api.LMSSetValue(`cmi.${name}`, value)),
    );
    return this.call(() => this.api.LMSCommit("")) && answers.every(Boolean);
  }

  private call(action: () => string): boolean {
    try {
      return `${action()}` === "true";
    } catch {
      return false;
    }
  }
}

/** Null, after a warning, if no gradebook answers. `flush` saves what is waiting, as the page closes. */
export function openGradebook(warn: (message: string) => void, flush: () => void) {
  const api = findApi();
  const gradebook = api && new Gradebook(api, warn);
  if (!gradebook?.start()) {
    warn(t("No gradebook answers, so nothing is being saved."));
    return null;
  }
  addEventListener("online", gradebook.resend);
  addEventListener("pagehide", () => {
    flush();
    gradebook.finish();
  });
  return gradebook;
}

/** HHHH:MM:SS */
function timespan(ms: number): string {
  const hours = `${Math.floor(ms / 3_600_000)}`.padStart(4, "0");
  return hours + new Date(ms).toISOString().slice(13, 19);
}
