import type { ReadonlySignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../runtime/language";
import { levelRoute, type Route } from "../../state/route";
import { useApp } from "../context";
import { LevelScreen } from "../level-screen";

interface Props {
  current: ReadonlySignal<Route>;
  /** The ids of the levels that have been won without help. */
  passed: ReadonlySignal<string[]>;
}

/** A graded pack: a row of numbered levels, above the one that is open. */
export function PackScreen({ current, passed }: Props) {
  const { catalogue, navigation } = useApp();
  const { levels } = catalogue;
  const [firstUnfinished] = useState(() => {
    const level = levels.find(({ id }) => !passed.peek().includes(id)) ?? levels[0];
    return levelRoute({ kind: "bundled", id: level?.id ?? "" });
  });
  const route = current.value.screen === "level" ? current.value : firstUnfinished;
  return (
    <>
      <nav class="pack row" aria-label={t("Levels")}>
        {levels.map(({ id, title }, index) => (
          <a
            key={id}
            class="button"
            href={navigation.href(levelRoute({ kind: "bundled", id }))}
            title={title}
            aria-current={"id" in route.source && route.source.id === id ? "page" : undefined}
          >
            {index + 1}
            {passed.value.includes(id) && " ✓"}
          </a>
        ))}
        <span>
          {t("Won without help: {count} of {total}", {
            count: passed.value.length,
            total: levels.length,
          })}
        </span>
      </nav>
      <LevelScreen key={route} route={route} />
    </>
  );
}
