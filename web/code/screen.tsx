import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { GameName } from "../runtime/protocol";
import type { Catalogue } from "../site/catalogue";
import { written } from "../site/happenings";
import { LevelBar, Unopened } from "../site/level-bar";
import type { Puzzle } from "../site/puzzle";
import { IS_GUEST, STARTER } from "../site/setting";
import { programs } from "../storage/shelves";
import { revision, storageWarning } from "../storage/store";
import { Button } from "../ui/button";
import { download, OpenButton, readText } from "../ui/files";
import { Copies } from "./copies";
import { Desk } from "./desk";
import { Editor } from "./editor";
import { Replay } from "./replay";
import { Inspector, Reference, Table } from "./results";

export function CodeMode({ puzzle, catalogue }: { puzzle: Puzzle; catalogue: Catalogue }) {
  const desk = useMemo(() => new Desk(puzzle, catalogue), [puzzle]);
  useLayoutEffect(() => desk.close, [desk]);
  const [first] = useState(desk.play.value);
  const [play, run] = [desk.play.value, desk.shown.value];
  const game = (first.view.value ?? play.view.value)?.game;
  const cursor = play.frame.value?.cursor ?? 0;
  if (first.problem.value) return <Unopened cause={first.problem.value} canEdit />;
  return (
    <div class="screen" data-game={game}>
      <LevelBar
        mode="code"
        title={play.about.value.title || first.about.value.title}
        text={puzzle.text}
        game={game}
      />
      <main class="code">
        {game && (
          <Program
            {...{ desk, game, cursor }}
            starter={STARTER ?? catalogue.exercises[game].starter}
          />
        )}
        <Replay desk={desk} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
        <section class="findings" aria-label="Results" tabIndex={0}>
          {desk.isRunning.value && !desk.total.value && <p role="status">Running…</p>}
          {run && <Inspector {...{ desk, run, cursor }} />}
          {desk.total.value > 0 && <Table desk={desk} />}
          {game && <Reference terms={catalogue.exercises[game].reference} />}
        </section>
      </main>
    </div>
  );
}

interface Props {
  desk: Desk;
  game: GameName;
  starter: string;
  cursor: number;
}

function Program({ desk, game, starter, cursor }: Props) {
  revision.value; // The saved program is the only copy, so a second tab follows the first.
  const current = () => programs.get(game)?.source ?? starter;
  function save(source: string): void {
    if (source === current()) return;
    programs.set(game, { source });
    written.value = { game, source };
  }
  const [source, run, isRunning] = [current(), desk.shown.value, desk.isRunning.value];
  const atEnd = cursor === run?.moves.length;
  const line = run?.source === source ? (atEnd && run.line) || run.moves[cursor - 1]?.line : null;

  function replace(text: string): void {
    const isPrecious = ![starter, text, ""].includes(current());
    if (!isPrecious || confirm("Replace your program? Ctrl+Z in the editor brings it back."))
      save(text);
  }
  const open = (file: File) =>
    readText(file).then(replace, (error) => {
      storageWarning.value = `That file was not opened: ${error.message}`;
    });

  return (
    <div class="program">
      <div class="tools">
        <Button
          name="Run"
          icon="play"
          kind="primary"
          enabled={!isRunning}
          onPress={() => desk.run(current())}
        />
        <Button name="Stop" icon="stop" enabled={isRunning} onPress={desk.stop} />
        {!IS_GUEST && (
          <Button
            name="Run all"
            icon="all"
            enabled={!isRunning}
            onPress={() => desk.runAll(current(), game)}
          />
        )}
        <OpenButton name="Open" onFile={open} />
        <Button name="Download" icon="download" onPress={() => download("solver.py", current())} />
        <Button name="Starter" icon="restart" onPress={() => replace(starter)} />
      </div>
      <Copies {...{ game, source }} onSwap={save} />
      <Editor
        source={source}
        line={line ?? null}
        onChange={save}
        onRun={() => desk.run(current())}
      />
    </div>
  );
}
