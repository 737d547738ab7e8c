// The lab's settings, to and from the address. The names are public: see docs/search.md.
import type { Cell, MethodJson } from "../runtime/protocol";
import type { ModeOptions } from "./route";

const MAX_WEIGHT = 100;

export interface LabSettings {
  problem?: string;
  /** One, or two to compare. */
  methods: MethodJson[];
  edits: [Cell, string][];
  step: number;
  isPresenting: boolean;
}

export function readLabOptions(options: ModeOptions): LabSettings {
  const read = (prefix: string, algorithm: string | undefined): MethodJson => {
    // The second method has the first one's settings, except for those that it is given.
    function given(name: string): string | undefined {
      const value = options[prefix + name] ?? options[name];
      return value === "default" ? undefined : value;
    }
    const weight = Number(given("weight") ?? 1);
    return {
      algorithm: algorithm?.toLowerCase(),
      heuristic: given("heuristic"),
      weight: weight >= 0 ? Math.min(weight, MAX_WEIGHT) : 1,
      ties: given("ties")?.toLowerCase(),
    };
  };
  const edits = (options.edits ?? "").matchAll(/(\d+)\.(\d+)\.(\S)/g);
  return {
    problem: options.problem,
    methods: [
      read("", options.algorithm),
      ...(options.versus ? [read("versus-", options.versus)] : []),
    ],
    edits: Array.from(edits, ([, row, col, tile]) => [[Number(row), Number(col)], `${tile}`]),
    step:
      options.step === "end"
        ? Number.POSITIVE_INFINITY
        : Math.max(0, Math.floor(Number(options.step)) || 0),
    isPresenting: options.present === "1",
  };
}

export function labOptions(settings: LabSettings): ModeOptions {
  const { problem, methods, edits, step, isPresenting } = settings;
  const [first = {}, second] = methods;
  const options: Record<string, unknown> = {
    problem: problem !== "route" && problem,
    algorithm: first.algorithm,
    heuristic: first.heuristic,
    weight: first.weight !== 1 && first.weight,
    ties: first.ties,
    versus: second && (second.algorithm ?? "astar"),
  };
  for (const name of ["heuristic", "weight", "ties"] as const) {
    if (second && second[name] !== first[name])
      options[`versus-${name}`] = second[name] ?? "default";
  }
  options.edits = edits.map(([[row, col], tile]) => `${row}.${col}.${tile}`).join(" ");
  options.step = step === Number.POSITIVE_INFINITY ? "end" : step > 0 && step;
  options.present = isPresenting && 1;
  const given = Object.entries(options).filter(([, value]) => value || value === 0);
  return Object.fromEntries(given.map(([name, value]) => [name, `${value}`]));
}
