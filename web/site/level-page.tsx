import { useLayoutEffect, useState } from "preact/hooks";
import { Play } from "../play/play";
import { PlayScreen } from "../play/screen";
import { Problem } from "../ui/problem";
import { href } from "./address";
import { Bar } from "./bar";
import type { Catalogue } from "./catalogue";
import { type Puzzle, puzzleAt } from "./puzzle";

export function LevelPage({ url, catalogue }: { url: URL; catalogue: Catalogue }) {
  const [found, setFound] = useState<{ puzzle: Puzzle; play: Play } | Error | null>(null);
  useLayoutEffect(() => {
    let play: Play | undefined;
    let isCurrent = true;
    puzzleAt(url, catalogue).then(
      (puzzle) => {
        if (!isCurrent) return;
        play = new Play(puzzle);
        setFound({ puzzle, play });
      },
      (error) => isCurrent && setFound(error),
    );
    return () => {
      isCurrent = false;
      play?.close();
    };
  }, [url]);

  if (!found) return null;
  if (found instanceof Error) return <Unopened cause={found.message} />;
  const { puzzle, play } = found;
  if (play.problem.value) return <Unopened cause={play.problem.value} />;
  const game = play.view.value?.game;
  return (
    <div class="screen" data-game={game}>
      <Bar title={play.about.value.title || "A shared puzzle"} back={href()} />
      <PlayScreen key={puzzle.key} play={play} next={puzzle.next} />
    </div>
  );
}

const Unopened = ({ cause }: { cause: string }) => (
  <Problem title="This puzzle cannot be opened" cause={cause} home={href()} />
);
