import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../ui/icon";
import { IS_GUEST } from "./setting";

interface Props {
  title: string;
  back: string;
  children?: ComponentChildren;
}

export function Bar({ title, back, children }: Props) {
  useEffect(() => {
    document.title = `${title} · Mazework`;
    return () => {
      document.title = "Mazework";
    };
  }, [title]);
  return (
    <header class="bar">
      {!IS_GUEST && (
        <a class="button quiet" href={back} aria-label="Back">
          <Icon name="back" />
        </a>
      )}
      <h1>{title}</h1>
      {children}
    </header>
  );
}
