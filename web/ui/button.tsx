import { Icon, type IconName } from "./icon";

interface Props {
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
export function Button({ name, icon, bare, enabled = true, pressed, kind, tip, onPress }: Props) {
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
