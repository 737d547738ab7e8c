import { language, t } from "../runtime/language";
import { DialogButton } from "../ui/dialog";
import { rich } from "../ui/rich-text";
import { useApp } from "./context";

/** As its own readers write it. */
function nameOf(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

export function LanguageMenu() {
  if (useApp().options.isEmbedded) return null;
  return (
    <div class="language-menu">
      <DialogButton name={t("Language")} icon="globe" kind="quiet" bare>
        <Languages />
      </DialogButton>
    </div>
  );
}

function Languages() {
  const { languages } = useApp();
  return (
    <>
      <div class="languages">
        {languages.all.map((tag) => (
          <button
            type="button"
            key={tag}
            lang={tag}
            aria-pressed={tag === language}
            onClick={() => languages.choose(tag)}
          >
            {nameOf(tag)}
          </button>
        ))}
      </div>
      <p>
        {rich(
          t(
            "The translations are model-translated, and have not been reviewed by native speakers. Found a mistake? <link>Here is how to correct it.</link>",
          ),
          { link: <a href={languages.guide} /> },
        )}
      </p>
    </>
  );
}
