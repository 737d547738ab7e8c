import { useLayoutEffect, useState } from "preact/hooks";
import { t, tc } from "../../runtime/language";
import { type Mode, optionsOf } from "../../state/route";
import { checkLevel, type Finding } from "../../state/solving";
import { Select } from "../../ui/controls";
import { CopyField, Dialog } from "../../ui/dialog";
import { useApp, useModeOptions } from "../context";
import { MODE_NAMES } from "./names";

const HELPS = { hint: t("Hint"), solve: t("Solve"), lab: MODE_NAMES.lab };
const THEMES = {
  auto: tc("theme", "Auto"),
  light: tc("theme", "Light"),
  dark: tc("theme", "Dark"),
};
const HEIGHT = 660;
const PREVIEW_DELAY_MS = 500;

const entity = (character: string): string => `&#${character.charCodeAt(0)};`;
const escaped = (text: string): string => text.replace(/[&<>"\n]/g, entity);
/** Markdown would take a map's tiles for emphasis or code, even between HTML tags. */
const escapedText = (text: string): string => escaped(text).replace(/[_*~`[\]\\+=^$]/g, entity);

interface Props {
  /** Its id, if it is one of the site's own levels. */
  level?: string;
  /** The mode that the dialog was opened from. Its settings go into the snippets. */
  firstMode: Mode;
  title: string;
  text: string;
  /** The name that the level's play is saved under. */
  playKey?: string;
  isGraph?: boolean;
  onClose(): void;
}

export function EmbedDialog(props: Props) {
  const { level, firstMode, title, text, playKey, isGraph, onClose } = props;
  const app = useApp();
  const { navigation, saved } = app;
  const [finding, setFinding] = useState<Finding | null>(null);
  useLayoutEffect(() => {
    let isOpen = true;
    if (!isGraph) checkLevel(app, text, () => isOpen).then(setFinding);
    return () => {
      isOpen = false;
    };
  }, [text]);
  useLayoutEffect(() => {
    if (!level && playKey) saved.revealedMaps.set(playKey, true); // The snippets spell out the map.
  }, []);
  const [choices, setChoices] = useState({
    mode: firstMode === "edit" ? "play" : firstMode,
    theme: "auto",
    starter: "",
  });
  const [hidden, setHidden] = useState<string[]>([]);
  const [isStrict, setStrict] = useState(false);
  const [id] = useState(() => `puzzle-${Math.random().toString(36).slice(2, 7)}`);
  const { mode, theme, starter } = choices;
  const options = Object.entries({
    level,
    mode: mode !== "play" && mode,
    ...optionsOf(mode, useModeOptions()),
    theme: theme !== "auto" && theme,
    lang: navigation.url("").searchParams.get("lang"),
    hide: hidden.join(","),
    strict: isStrict && "1",
    starter: mode === "code" && starter,
    id,
  }).filter((option): option is [string, string] => !!option[1]);

  const url = navigation.url(`embed.html?${new URLSearchParams(options)}`);
  if (!level) url.hash = `map=${encodeURIComponent(text)}`;
  const frame = `<iframe src="${escaped(url.href)}" title="${escaped(title)}" width="100%" height="${HEIGHT}" style="border:0" allowfullscreen></iframe>`;
  const attributes = options.map(([name, value]) => ` ${name}="${escaped(value)}"`).join("");
  const script = `<script src="${escaped(navigation.url("embed.js").href)}"></script>`;
  const element = `<div>${script}<mazework-puzzle${attributes}>${level ? "" : escapedText(text)}</mazework-puzzle></div>`;
  // The preview starts a Python of its own, so it waits for a pause in the typing.
  const preview = new URL(url);
  preview.searchParams.set("id", `preview ${starter}`);
  const [previewHref, setPreviewHref] = useState(preview.href);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setPreviewHref(preview.href), PREVIEW_DELAY_MS);
    return () => clearTimeout(timer);
  }, [preview.href]);

  const modes: Mode[] = isGraph ? ["code", "lab"] : ["play", "code", "lab"];
  const toggle = (help: string) =>
    setHidden(hidden.includes(help) ? hidden.filter((each) => each !== help) : [...hidden, help]);
  const select = (name: "mode" | "theme", label: string, values: [string, string][]) => (
    <Select
      label={label}
      value={choices[name]}
      choices={values}
      onChoose={(value) => setChoices({ ...choices, [name]: value })}
    />
  );

  return (
    <Dialog title={t("Embed")} onClose={onClose}>
      <div class="embedding">
        <div class="choices">
          <div class="row">
            {select(
              "mode",
              t("Mode"),
              modes.map((each) => [each, MODE_NAMES[each]]),
            )}
            {select("theme", t("Theme"), Object.entries(THEMES))}
          </div>
          <div class="row">
            {Object.entries(isGraph ? { lab: HELPS.lab } : HELPS).map(([help, name]) => (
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
          {!isGraph && (
            <label class="check">
              <input type="checkbox" checked={isStrict} onChange={() => setStrict(!isStrict)} />
              {t("After help, a retry does not score")}
            </label>
          )}
          {finding && !finding.ok && (
            <p class="bad" role="alert">
              {t("Students may not be able to win this level: {reason}", {
                reason: finding.reason,
              })}
            </p>
          )}
          {mode === "code" && (
            <label class="field">
              {t("Starter code, if not the usual")}
              <textarea
                class="mono"
                rows={5}
                value={starter}
                onInput={(event) => setChoices({ ...choices, starter: event.currentTarget.value })}
              />
            </label>
          )}
          <CopyField label={t("For any page, even Canvas")} text={frame} />
          <CopyField label={t("For pages that allow scripts")} text={element} />
          {["localhost", "127.0.0.1"].includes(url.hostname) && (
            <p class="bad">
              {t(
                "This address works on this computer alone. Publish the site, and copy the snippet from there.",
              )}
            </p>
          )}
        </div>
        <iframe key={previewHref} title={t("Preview")} src={previewHref} height={HEIGHT} />
      </div>
    </Dialog>
  );
}
