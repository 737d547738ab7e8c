import { t, tc } from "../runtime/language";
import { Icon } from "./controls";

export const Stars = ({ count, assisted }: { count: number; assisted?: boolean }) => (
  <span
    class={assisted ? "stars assisted" : "stars"}
    role="img"
    aria-label={
      assisted
        ? t("{count} of 3 stars, won with help and not counted", { count })
        : t("{count} of 3 stars", { count })
    }
  >
    {[1, 2, 3].map((nth) => (
      <span key={nth} class={nth > count ? "unearned" : undefined} style={{ "--nth": nth }}>
        <Icon name="star" />
      </span>
    ))}
  </span>
);

export const PlayFlags = ({ assisted, retry }: { assisted?: boolean; retry?: boolean }) => (
  <span class="marks">
    {assisted && <span title={t("Help was used in this play")}>{t("Assisted")}</span>}
    {retry && (
      <span title={t("This level's secrets were seen before")}>
        {tc("a play that is not the first", "Retry")}
      </span>
    )}
  </span>
);
