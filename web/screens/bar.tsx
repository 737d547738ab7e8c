import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../runtime/language";
import type { Route } from "../state/route";
import { Icon } from "../ui/controls";
import { useApp } from "./context";

interface Props {
  title: string;
  back: Route;
  children?: ComponentChildren;
}

export function Bar({ title, back, children }: Props) {
  const { options, navigation } = useApp();
  useEffect(() => {
    document.title = `${title} · Mazework`;
    return () => {
      document.title = "Mazework";
    };
  }, [title]);
  return (
    <header class="bar">
      {!options.isEmbedded && (
        <a class="button quiet" href={navigation.href(back)} aria-label={t("Back")}>
          <Icon name="back" />
        </a>
      )}
      <h1>{title}</h1>
      {children}
    </header>
  );
}

/** A link to the screen's page of the manual. An embed's files may not include one. */
export function ManualLink({ page }: { page: string }) {
  if (useApp().options.isEmbedded) return null;
  return (
    <a class="button quiet" href={`docs/${page}.html`}>
      <Icon name="help" />
      <span>{t("Manual")}</span>
    </a>
  );
}
