import { t } from "../runtime/language";

export interface ButtonProps {
  name: string;
  icon?: IconName;
  /** Show the icon alone. */
  bare?: boolean;
  enabled?: boolean;
  pressed?: boolean;
  kind?: string;
  tip?: string;
  onPress(): void;
}

/** Unlike a truly disabled button, one that is not `enabled` keeps the focus if it has it. */
export function Button(props: ButtonProps) {
  const { name, icon, bare, enabled = true, pressed, kind, tip, onPress } = props;
  return (
    <button
      type="button"
      class={kind}
      aria-label={bare ? name : undefined}
      aria-disabled={!enabled}
      aria-pressed={pressed}
      title={tip ?? (bare ? name : undefined)}
      onClick={() => enabled && onPress()}
    >
      {icon && <Icon name={icon} />}
      {!bare && <span>{name}</span>}
    </button>
  );
}

export const IconButton = (props: Omit<ButtonProps, "bare" | "kind">) => (
  <Button bare kind="quiet" {...props} />
);

interface SelectProps {
  label: string;
  value: string;
  /** Each value, alone or with its label. */
  choices: readonly (string | readonly [value: string, label: string])[];
  enabled?: boolean;
  onChoose(value: string): void;
}

/** It shows `value` until that changes, so a choice that is called off leaves no trace. */
export const Select = ({ label, value, choices, enabled = true, onChoose }: SelectProps) => (
  <label class="field">
    {label}
    <select
      value={value}
      disabled={!enabled}
      onChange={({ currentTarget: select }) => {
        const chosen = select.value;
        select.value = value;
        onChoose(chosen);
      }}
    >
      {choices.map((choice) =>
        typeof choice === "string" ? (
          <option key={choice} value={choice} translate={false}>
            {choice}
          </option>
        ) : (
          <option key={choice[0]} value={choice[0]}>
            {choice[1]}
          </option>
        ),
      )}
    </select>
  </label>
);

interface SliderProps {
  at: number;
  length: number;
  /** What a screen reader says in place of the number. */
  spoken?: string;
  onSeek(to: number): void;
}

export const TimelineSlider = ({ at, length, spoken, onSeek }: SliderProps) => (
  <>
    <input
      type="range"
      aria-label={t("Timeline")}
      aria-valuetext={spoken}
      max={length}
      value={at}
      disabled={!length}
      onInput={(event) => onSeek(event.currentTarget.valueAsNumber)}
    />
    <span class="figure" aria-hidden="true">
      {at}/{length}
    </span>
  </>
);

const STROKES = {
  arrow: "M5 12h14M13 6l6 6-6 6",
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  copies: "M9 9h11v11H9zM15 5V4H4v11h1",
  danger: "M12 4l9 16H3zM12 10v4M12 17v.1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  open: "M12 16V5M7 9l5-5 5 5M5 20h14",
  share: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1L7.6 14 3 9.6l6.3-.8z",
  tick: "M5 13l5 5 9-11",
  globe: "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  help: "M9 9a3 3 0 1 1 5 2.3c-1.2 1-2 1.4-2 3.2M12 18.5v.1",
  more: "M4 7h16M4 12h16M4 17h16",
  trash: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  lab: "M9 3h6M10 3v6l-5.5 10a1 1 0 0 0 1 2h13a1 1 0 0 0 1-2L14 9V3M7 15h10",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  mute: "M4 9h4l5-4v14l-5-4H4zM17 9l5 6M22 9l-5 6",
  sound: "M4 9h4l5-4v14l-5-4H4zM17 9a4 4 0 0 1 0 6M19 5a9 9 0 0 1 0 14",
  on: "M9 5l7 7-7 7",
  minus: "M5 12h14",
  pause: "M8 5v14M16 5v14",
  play: "M8 5l11 7-11 7z",
  plus: "M5 12h14M12 5v14",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  all: "M4 5l8 7-8 7zM13 5l8 7-8 7z",
  stop: "M6 6h12v12H6z",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
};
export type IconName = keyof typeof STROKES;

export const Icon = ({ name, turn = 0 }: { name: IconName; turn?: number }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" style={{ rotate: `${turn}rad` }}>
    <path d={STROKES[name]} />
  </svg>
);
