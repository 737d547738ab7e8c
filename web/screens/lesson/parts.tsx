import type { ComponentChildren } from "preact";
import { widthOf } from "../../board/geometry";
import type { LessonMap } from "../../runtime/protocol";

/** Only for the HTML that the site's build rendered from a lesson's Markdown. */
export const Rendered = ({ html, as: Tag = "div" }: { html: string; as?: "div" | "span" }) => (
  <Tag class="rendered" dangerouslySetInnerHTML={{ __html: html }} />
);

/** What came of the learner's last try. */
export const Reply = ({
  isRight,
  children,
}: {
  isRight?: boolean;
  children: ComponentChildren;
}) => (
  <div class={`reply ${isRight === undefined ? "" : isRight ? "right" : "wrong"}`} role="status">
    {children}
  </div>
);

/** Lets the style give a board the shape of its map. */
export const shapeOf = ({ view: { rows } }: LessonMap) => ({
  "--rows": rows.length + 0.9,
  "--columns": widthOf(rows) + 0.9,
});
