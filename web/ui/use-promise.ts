import { useLayoutEffect, useState } from "preact/hooks";

/** Null while it is awaited; then its value, or the error. */
export function usePromise<T>(start: () => Promise<T>, inputs: unknown[] = []): T | Error | null {
  const [outcome, setOutcome] = useState<{ value: T | Error } | null>(null);
  useLayoutEffect(() => {
    let isWanted = true;
    const settle = (value: T | Error) => isWanted && setOutcome({ value });
    setOutcome(null);
    start().then(settle, settle);
    return () => {
      isWanted = false;
    };
  }, inputs);
  return outcome?.value ?? null;
}
