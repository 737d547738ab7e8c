import type { Catalogue } from "../../runtime/protocol";
import { levelRoute, type Route } from "../../state/route";
import { Icon, type IconName } from "../../ui/icon";
import { useApp } from "../context";

/** The first demonstration, or else the site's first level. */
function labRoute({ levels }: Catalogue): Route | undefined {
  const entry = levels.find(({ lab_options }) => lab_options) ?? levels[0];
  const options = Object.fromEntries(entry?.lab_options ?? []);
  return entry && levelRoute({ kind: "bundled", id: entry.id }, "lab", options);
}

/** What the site has besides the games. */
export function More() {
  const { catalogue, navigation } = useApp();
  const lab = labRoute(catalogue);
  return (
    <nav class="more" aria-label="Learn and teach">
      <Card icon="code" title="Learn to search" href="learn/index.html">
        {catalogue.has_own_lessons
          ? "Lessons, with exercises to do in the page."
          : "Short lessons that take you from Python's loops and lists to programs that win these games."}
      </Card>
      {lab && (
        <Card icon="lab" title="The search lab" href={navigation.href(lab)}>
          Watch breadth-first search, Dijkstra and A* side by side, on a map that you can change.
        </Card>
      )}
      <Card icon="edit" title="For teachers" href="docs/teachers.html">
        Put a puzzle or a lesson in your course page, set an assignment, and mark a class.
      </Card>
    </nav>
  );
}

const Card = (props: { icon: IconName; title: string; href: string; children: string }) => (
  <a href={props.href}>
    <Icon name={props.icon} />
    <b>{props.title}</b>
    <span>{props.children}</span>
  </a>
);
