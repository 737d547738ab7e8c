import { useState } from "preact/hooks";
import type { Play } from "../play/play";
import type { GameName } from "../runtime/protocol";
import { Button } from "../ui/button";
import { Icon, type IconName } from "../ui/icon";
import { Problem } from "../ui/problem";
import { href, spelling } from "./address";
import { Bar } from "./bar";
import { ShareDialog } from "./share";

const MODES: { mode: string; name: string; icon: IconName }[] = [
  { mode: "play", name: "Play", icon: "play" },
  { mode: "code", name: "Code", icon: "code" },
  { mode: "lab", name: "Lab", icon: "lab" },
  { mode: "edit", name: "Edit", icon: "edit" },
];

function inMode(mode: string): string {
  const { searchParams, hash } = spelling.value;
  const { mode: _, ...query } = Object.fromEntries(searchParams);
  return href(mode === "play" ? query : { ...query, mode }, hash);
}

interface BarProps {
  mode: string;
  title: string;
  text: string;
  game?: GameName;
  play?: Play;
}

export function LevelBar({ mode: current, title, text, game, play }: BarProps) {
  const [isSharing, setSharing] = useState(false);
  return (
    <Bar title={title || "Untitled puzzle"} back={href(game && { game })}>
      <nav aria-label="Views of this level">
        {MODES.map(({ mode, name, icon }) => (
          <a
            key={mode}
            class="button quiet"
            href={inMode(mode)}
            aria-label={name}
            aria-current={mode === current ? "page" : undefined}
          >
            <Icon name={icon} />
            <span>{name}</span>
          </a>
        ))}
      </nav>
      <Button bare kind="quiet" name="Share" icon="share" onPress={() => setSharing(true)} />
      {isSharing && <ShareDialog text={text} play={play} onClose={() => setSharing(false)} />}
    </Bar>
  );
}

export const Unopened = ({ cause, canEdit }: { cause: string; canEdit?: boolean }) => (
  <Problem title="This puzzle cannot be opened" cause={cause}>
    {canEdit && (
      <a class="button" href={inMode("edit")}>
        Mend it in the editor
      </a>
    )}
    <a class="button primary" href={href()}>
      See all the games
    </a>
  </Problem>
);
