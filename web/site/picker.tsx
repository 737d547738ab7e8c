import { useState } from "preact/hooks";
import { LOOKS } from "../painters";
import { Marks } from "../play/readouts";
import type { GameName } from "../runtime/protocol";
import { bests } from "../storage/progress";
import { ownLevels, plays } from "../storage/shelves";
import { revision } from "../storage/store";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { Picture } from "../ui/picture";
import { Stars } from "../ui/stars";
import { go, href } from "./address";
import { Bar } from "./bar";
import { type Catalogue, levelsOf } from "./catalogue";
import { dailyKey } from "./puzzle";

const SUBTASKS: Record<string, string> = {
  subtask1: "subtask 1: no teleports",
  subtask2: "subtask 2: no fish",
  subtask3: "subtask 3: start by the door",
  subtask4: "subtask 4: anything",
  subtask5: "subtask 5: 1,500 steps",
};

export function Picker({ game, catalogue }: { game: GameName; catalogue: Catalogue }) {
  revision.value; // Follows progress made in other tabs.
  return (
    <div class="screen" data-game={game}>
      <Bar title={LOOKS[game].title} back={href()} />
      <main class="picker">
        <div class="extras daily">
          <Daily game={game} />
        </div>
        <ol class="levels" aria-label="Campaign">
          {levelsOf(catalogue, game).map(({ id, title, view }, index) => (
            <li key={id}>
              <a href={href({ level: id })}>
                <Picture view={view} />
                <span class="name">
                  <b>{index + 1}</b> {title}
                </span>
                <Progress of={id} />
              </a>
            </li>
          ))}
        </ol>
        <div class="extras">
          <Endless game={game} presets={catalogue.presets[game]} />
          <OwnLevels game={game} />
        </div>
      </main>
    </div>
  );
}

function Progress({ of }: { of: string }) {
  revision.value;
  const best = bests.get(of);
  return (
    <span class="progress">
      <Stars count={best?.stars ?? 0} assisted={best?.assisted} />
      <Marks assisted={best?.assisted} retry={best?.retry && !best.assisted} />
    </span>
  );
}

function Daily({ game }: { game: GameName }) {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  const daily = parts.map((part) => `${part}`.padStart(2, "0")).join("-");
  return (
    <section>
      <h2>Daily puzzle</h2>
      <div class="row">
        <a class="button primary" href={href({ game, daily })}>
          Play {now.toLocaleDateString("en-GB", { day: "numeric", month: "long" })}
        </a>
        <Progress of={dailyKey(game, daily)} />
      </div>
    </section>
  );
}

function Endless({ game, presets }: { game: GameName; presets: string[] }) {
  const [preset, setPreset] = useState(presets[0] ?? "");
  const [seed, setSeed] = useState("");
  function begin(event: Event): void {
    event.preventDefault();
    go(href(seed ? { game, preset, seed } : { game, preset }));
  }
  return (
    <section>
      <h2>Endless</h2>
      <form class="row" onSubmit={begin}>
        <label class="field">
          Difficulty
          <select value={preset} onChange={(event) => setPreset(event.currentTarget.value)}>
            {presets.map((name) => (
              <option key={name} value={name}>
                {SUBTASKS[name] ?? name}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          Seed, if you like
          <input value={seed} onInput={(event) => setSeed(event.currentTarget.value)} />
        </label>
        <button type="submit" class="primary">
          New puzzle
        </button>
      </form>
    </section>
  );
}

function OwnLevels({ game }: { game: GameName }) {
  revision.value;
  function discard(id: string, title: string): void {
    if (!confirm(`Delete “${title}” for good?`)) return;
    ownLevels.remove(id);
    plays.remove(`own/${id}`);
  }
  return (
    <section>
      <h2>Your levels</h2>
      {ownLevels
        .all()
        .filter(([, level]) => level.game === game)
        .map(([own, { title }]) => (
          <div class="own" key={own}>
            <a href={href({ own })}>{title}</a>
            <a class="button quiet" href={href({ own, mode: "edit" })} aria-label={`Edit ${title}`}>
              <Icon name="edit" />
            </a>
            <Button
              bare
              kind="quiet"
              icon="trash"
              name={`Delete ${title}`}
              onPress={() => discard(own, title)}
            />
          </div>
        ))}
      <a class="button" href={href({ game, new: "", mode: "edit" })}>
        <Icon name="plus" /> Make or open a level
      </a>
    </section>
  );
}
