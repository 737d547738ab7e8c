import { useState } from "preact/hooks";
import { gameInfo } from "../../state/catalogue";
import { levelRoute, type PuzzleSource } from "../../state/route";
import { streakUpTo } from "../../state/streak";
import { Button } from "../../ui/button";
import { CopyField, Dialog } from "../../ui/dialog";
import { useApp, useSavedWork } from "../context";

interface Props {
  source: Extract<PuzzleSource, { kind: "daily" }>;
  stars: number;
  isAssisted: boolean;
}

/** It has no count of steps, since even that would hint at the answer. */
export function ShareResult({ source, stars, isAssisted }: Props) {
  const { catalogue, navigation } = useApp();
  const [isOpen, setOpen] = useState(false);
  const streak = streakUpTo(useSavedWork(), source.game, source.date);
  const text = [
    `${gameInfo(catalogue, source.game).title}, ${source.date}`,
    "★".repeat(stars).padEnd(3, "☆") + (isAssisted ? " with help" : ""),
    !isAssisted && streak > 1 && `${streak} days in a row`,
    navigation.url(navigation.href(levelRoute(source))).href,
  ];
  return (
    <>
      <Button name="Share result" kind="quiet" onPress={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="Share your result" onClose={() => setOpen(false)}>
          <p>It gives nothing away: only your stars, your streak and a link to the puzzle.</p>
          <CopyField label="Your result" text={text.filter(Boolean).join(" · ")} />
        </Dialog>
      )}
    </>
  );
}
