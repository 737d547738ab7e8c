// scorm.html: a pack of levels inside a learning management system.

import type { ReadonlySignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { connectScorm } from "../hosts/scorm";
import { t } from "../runtime/language";
import { useApp } from "../screens/context";
import { LevelScreen } from "../screens/level-screen";
import { levelRoute, type Route } from "../state/route";
import { hiddenHelps } from "./page-options";
import { startPage } from "./start";

interface Props {
  current: ReadonlySignal<Route>;
  /** The ids of the levels that have been won without help. */
  passed: ReadonlySignal<string[]>;
}

/** A graded pack: a row of numbered levels, above the one that is open. */
function PackScreen({ current, passed }: Props) {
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

startPage({
  options: { isEmbedded: true, isGraded: true, modes: [], hidden: hiddenHelps(), sequence: "pack" },
  // The gradebook keeps each student's work. The browser may be a shared one, so it keeps none.
  storage: { prefix: "" },
  content: (app, address) => <PackScreen current={address.route} passed={connectScorm(app)} />,
});
