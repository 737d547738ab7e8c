import type { ComponentChildren, RenderableProps } from "preact";
import { widthOf } from "../../board/geometry";
import { gameTheme } from "../../painters";
import { t } from "../../runtime/language";
import type { LessonJson, View } from "../../runtime/protocol";
import { Icon } from "../../ui/controls";

interface CardProps {
  activity: LessonJson["activities"][number];
  isDone: boolean;
  children: ComponentChildren;
}

export function Card({ activity, isDone, children }: CardProps) {
  const map = "map" in activity ? activity.map : "maps" in activity ? activity.maps[0] : undefined;
  return (
    <div class="card" id={`do-${activity.id}`} data-done={isDone} {...gameTheme(map?.view?.game)}>
      {isDone && (
        <span class="tick">
          <Icon name="tick" /> {t("Done")}
        </span>
      )}
      {children}
    </div>
  );
}

/** Only for the HTML that the site's build rendered from a lesson's Markdown. */
export const Rendered = ({ html, as: Tag = "div" }: { html: string; as?: "div" | "span" }) => (
  <Tag class="rendered" dangerouslySetInnerHTML={{ __html: html }} />
);

/** What came of the learner's last try. */
export const Reply = ({ isRight, children }: RenderableProps<{ isRight?: boolean }>) => (
  <div class={`reply ${isRight === undefined ? "" : isRight ? "right" : "wrong"}`} role="status">
    {children}
  </div>
);

/** Lets the style give a board the shape of its map. */
export const shapeOf = ({ view }: { view?: View } = {}) =>
  view ? { "--rows": view.rows.length + 0.9, "--columns": widthOf(view.rows) + 0.9 } : {};
