import { useEffect, useState } from "preact/hooks";
import { gameTheme } from "../../painters";
import { formatDate, t, tn } from "../../runtime/language";
import type { GameName, LevelEntry, PresetInfo } from "../../runtime/protocol";
import { gameInfo, levelsOf, packsOf } from "../../state/catalogue";
import { dailyKey } from "../../state/puzzle";
import { levelRoute } from "../../state/route";
import { streakUpTo } from "../../state/scoring";
import { Icon, Select } from "../../ui/controls";
import { Picture } from "../../ui/picture";
import { PlayFlags, Stars } from "../../ui/stars";
import { Bar, ManualLink } from "../bar";
import { useApp, useSavedWork } from "../context";
import { Continue, OwnLevels } from "../saved-lists";

export function PickerScreen({ game }: { game: GameName }) {
  const { catalogue, navigation } = useApp();
  const { title, presets } = gameInfo(catalogue, game);
  return (
    <div class="screen" {...gameTheme(game)}>
      <Bar title={title} back={{ screen: "home" }}>
        <ManualLink page="rules" />
      </Bar>
      <main class="picker">
        <div class="extras daily">
          <Daily game={game} />
          <Continue game={game} />
        </div>
        <div class="packs">
          <Levels name={t("Campaign")} levels={levelsOf(catalogue, game)} />
          {packsOf(catalogue, game)
            .filter((pack) => pack.is_for_players)
            .map(({ name, title }) => (
              <section key={name}>
                <h2>{title}</h2>
                <Levels name={title} levels={levelsOf(catalogue, game, name)} />
              </section>
            ))}
        </div>
        <div class="extras">
          <Endless game={game} presets={presets} />
          <section>
            <h2>{t("Your levels")}</h2>
            <OwnLevels game={game} />
            <a class="button" href={navigation.href(levelRoute({ kind: "blank", game }, "edit"))}>
              <Icon name="plus" /> {t("Make or open a level")}
            </a>
          </section>
        </div>
      </main>
    </div>
  );
}

function Levels({ name, levels }: { name: string; levels: LevelEntry[] }) {
  const { navigation } = useApp();
  return (
    <ol class="levels" aria-label={name}>
      {levels.map(({ id, title, view, poster }, index) => (
        <li key={id}>
          <a href={navigation.href(levelRoute({ kind: "bundled", id }))}>
            <Picture view={poster ?? view} />
            <span class="name">
              <b>{index + 1}</b> {title}
            </span>
            <Progress of={id} />
          </a>
        </li>
      ))}
    </ol>
  );
}

function Progress({ of }: { of: string }) {
  const best = useSavedWork().bests.get(of);
  return (
    <span class="progress">
      <Stars count={best?.stars ?? 0} assisted={best?.assisted} />
      <PlayFlags assisted={best?.assisted} retry={best?.retry && !best.assisted} />
    </span>
  );
}

/** Changes at midnight, and on coming back to a page that was left open. */
function useToday(): Date {
  const { isVisible } = useApp();
  const [today, setToday] = useState(() => new Date());
  useEffect(() => {
    const update = () => today.toDateString() !== new Date().toDateString() && setToday(new Date());
    const timer = setInterval(update, 10_000);
    const unsubscribe = isVisible.subscribe(update);
    return () => {
      clearInterval(timer);
      unsubscribe();
    };
  }, [today]);
  return today;
}

function Daily({ game }: { game: GameName }) {
  const { navigation } = useApp();
  const now = useToday();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  const daily = parts.map((part) => `${part}`.padStart(2, "0")).join("-");
  const streak = streakUpTo(useSavedWork(), game, daily);
  return (
    <section>
      <h2>
        {t("Daily puzzle")}{" "}
        {streak > 0 && (
          <small class="streak">
            {tn("{count} day in a row", "{count} days in a row", streak)}
          </small>
        )}
      </h2>
      <div class="row">
        <a
          class="button primary"
          href={navigation.href(levelRoute({ kind: "daily", game, date: daily }))}
        >
          {t("Play {date}", { date: formatDate(now, { day: "numeric", month: "long" }) })}
        </a>
        <Progress of={dailyKey(game, daily)} />
      </div>
    </section>
  );
}

function Endless({ game, presets }: { game: GameName; presets: PresetInfo[] }) {
  const { navigation } = useApp();
  const saved = useSavedWork();
  const lastChosen = presets.find(({ name }) => name === saved.presets.get(game)?.name);
  const preset = (lastChosen ?? presets[0])?.name ?? "";
  const [seed, setSeed] = useState("");
  function begin(event: Event): void {
    event.preventDefault();
    navigation.go(levelRoute({ kind: "generated", game, preset, seed }));
  }
  return (
    <section>
      <h2>{t("Endless")}</h2>
      <form class="row" onSubmit={begin}>
        <Select
          label={t("Difficulty")}
          value={preset}
          choices={presets.map(({ name, label }) => [name, label] as const)}
          onChoose={(name) => saved.presets.set(game, { name })}
        />
        <label class="field">
          {t("Seed, if you like")}
          <input value={seed} onInput={(event) => setSeed(event.currentTarget.value)} />
        </label>
        <button type="submit" class="primary">
          {t("New puzzle")}
        </button>
      </form>
    </section>
  );
}
