import type { ShareArguments } from "../../runtime/protocol";
import type { Play } from "../../state/play";
import { levelRoute } from "../../state/route";
import { Button } from "../../ui/button";
import { CopyField, Dialog } from "../../ui/dialog";
import { usePromise } from "../../ui/use-promise";
import { useApp } from "../context";

interface Props {
  text: string;
  play?: Play;
  onClose(): void;
  onEmbed(): void;
  onMoves(): void;
}

export function ShareDialog({ text, play, onClose, onEmbed, onMoves }: Props) {
  const frame = play?.frame.value;
  return (
    <Dialog title="Share" onClose={onClose}>
      <p>A link holds the whole level, so it needs no account and never expires.</p>
      <Link label="Link to this puzzle" of={{ level: text }} />
      {!!frame?.cursor && (
        <Link label="Link to a replay of my moves" of={{ record: frame.record }} />
      )}
      <div class="row">
        <Button name="Embed it in a page" onPress={onEmbed} />
        <Button name="Moves as text" onPress={onMoves} />
      </div>
    </Dialog>
  );
}

function Link({ label, of }: { label: string; of: ShareArguments }) {
  const { engine, navigation } = useApp();
  const fragment = usePromise(() => engine.call("share", of));
  if (fragment === null) return <p>Making the link…</p>;
  if (fragment instanceof Error) return <p class="bad">No link yet: {fragment.message}</p>;
  const href = navigation.href(levelRoute({ kind: "link", fragment }));
  return <CopyField label={label} text={navigation.url(href).href} />;
}
