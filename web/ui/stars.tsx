import { Icon } from "./button";

export const Stars = ({ count, assisted }: { count: number; assisted?: boolean }) => (
  <span
    class={assisted ? "stars assisted" : "stars"}
    role="img"
    aria-label={`${count} of 3 stars${assisted ? ", won with help and not counted" : ""}`}
  >
    {[1, 2, 3].map((nth) => (
      <span key={nth} class={nth > count ? "unearned" : undefined} style={{ "--nth": nth }}>
        <Icon name="star" />
      </span>
    ))}
  </span>
);

export const PlayMarks = ({ assisted, retry }: { assisted?: boolean; retry?: boolean }) => (
  <span class="marks">
    {assisted && <span title="Help was used in this play">Assisted</span>}
    {retry && <span title="This level's secrets were seen before">Retry</span>}
  </span>
);
