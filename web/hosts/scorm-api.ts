export interface ScormApi {
  LMSInitialize(nothing: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ""): string;
  LMSFinish(nothing: ""): string;
}

/** Climbs the parent windows, and then the opener's. */
export function findApi(): ScormApi | null {
  return climb(window) ?? climb(attempt(() => window.top?.opener ?? window.opener));
}

function climb(start: Window | null): ScormApi | null {
  for (let at = start; at; at = at === at.parent ? null : at.parent) {
    const api = attempt(() => (at as Window & { API?: ScormApi }).API);
    if (api) return api;
  }
  return null;
}

/** Reading anything from a window of another origin throws. */
function attempt<T>(read: () => T): T | null {
  try {
    return read() ?? null;
  } catch {
    return null;
  }
}
