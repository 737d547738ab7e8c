import type { Play } from "../play/play";
import { engine } from "../runtime/engine";
import type { Operations } from "../runtime/protocol";
import { Button } from "../ui/button";
import { CopyField, Dialog } from "../ui/dialog";
import { usePromise } from "../ui/use-promise";
import { href } from "./address";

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

function Link({ label, of }: { label: string; of: Operations["share"][0] }) {
  const fragment = usePromise(() => engine.call("share", of));
  if (fragment === null) return <p>Making the link…</p>;
  if (fragment instanceof Error) return <p class="bad">No link yet: {fragment.message}</p>;
  return <CopyField label={label} text={location.origin + href({}, fragment)} />;
}
