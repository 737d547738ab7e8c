import { useLayoutEffect, useState } from "preact/hooks";
import { markMapRevealed } from "../../storage/saved-work";
import { CopyField, Dialog } from "../../ui/dialog";
import { useApp } from "../context";

const HELPS = { hint: "Hint", solve: "Solve", lab: "Lab" };
const HEIGHT = 660;

const escaped = (text: string): string =>
  text.replace(/[&<>"\n]/g, (character) => `&#${character.charCodeAt(0)};`);

interface Props {
  /** Its id, if it is one of the site's own levels. */
  level?: string;
  title: string;
  text: string;
  /** The name that the level's play is saved under. */
  playKey?: string;
  onClose(): void;
}

export function EmbedDialog({ level, title, text, playKey, onClose }: Props) {
  const { navigation, saved } = useApp();
  useLayoutEffect(() => {
    if (!level && playKey) markMapRevealed(saved, playKey); // The snippets spell out the map.
  }, []);
  const [choices, setChoices] = useState({ mode: "play", theme: "auto", starter: "" });
  const [hidden, setHidden] = useState<string[]>([]);
  const [id] = useState(() => `puzzle-${Math.random().toString(36).slice(2, 7)}`);
  const { mode, theme, starter } = choices;
  const options = Object.entries({
    level,
    mode: mode !== "play" && mode,
    theme: theme !== "auto" && theme,
    hide: hidden.join(","),
    starter: mode === "code" && starter,
    id,
  }).filter((option): option is [string, string] => !!option[1]);

  const url = navigation.url(`embed.html?${new URLSearchParams(options)}`);
  if (!level) url.hash = `map=${encodeURIComponent(text)}`;
  const frame = `<iframe src="${escaped(url.href)}" title="${escaped(title)}" width="100%" height="${HEIGHT}" style="border:0"></iframe>`;
  const attributes = options.map(([name, value]) => ` ${name}="${escaped(value)}"`).join("");
  const script = `<script src="${escaped(navigation.url("embed.js").href)}"></script>`;
  const element = `${script}<mazework-puzzle${attributes}>${level ? "" : escaped(text)}</mazework-puzzle>`;
  const preview = new URL(url);
  preview.searchParams.set("id", `preview ${starter}`);

  const choose = (name: string) => (event: Event) =>
    setChoices({ ...choices, [name]: (event.currentTarget as HTMLInputElement).value });
  const toggle = (help: string) =>
    setHidden(hidden.includes(help) ? hidden.filter((each) => each !== help) : [...hidden, help]);
  const select = (name: "mode" | "theme", label: string, values: string[]) => (
    <label class="field">
      {label}
      <select value={choices[name]} onChange={choose(name)}>
        {values.map((value) => (
          <option key={value}>{value}</option>
        ))}
      </select>
    </label>
  );

  return (
    <Dialog title="Embed" onClose={onClose}>
      <div class="embedding">
        <div class="choices">
          <div class="row">
            {select("mode", "Mode", ["play", "code", "lab"])}
            {select("theme", "Theme", ["auto", "light", "dark"])}
          </div>
          <div class="row">
            {Object.entries(HELPS).map(([help, name]) => (
              <label key={help} class="check">
                <input
                  type="checkbox"
                  checked={!hidden.includes(help)}
                  onChange={() => toggle(help)}
                />
                {name}
              </label>
            ))}
          </div>
          {mode === "code" && (
            <label class="field">
              Starter code, if not the usual
              <textarea class="mono" rows={5} onChange={choose("starter")} />
            </label>
          )}
          <CopyField label="For any page, even Canvas" text={frame} />
          <CopyField label="For pages that allow scripts" text={element} />
          {["localhost", "127.0.0.1"].includes(url.hostname) && (
            <p class="bad">
              This address works on this computer alone. Publish the site, and copy the snippet from
              there.
            </p>
          )}
        </div>
        <iframe key={preview.href} title="Preview" src={preview.href} height={HEIGHT} />
      </div>
    </Dialog>
  );
}
