import { t } from "../../runtime/language";
import { ErrorPanel } from "../../ui/status";
import { useApp } from "../context";

interface Props {
  cause: string;
  canEdit?: boolean;
  canRetry?: boolean;
}

export function CannotOpen({ cause, canEdit, canRetry }: Props) {
  const { options, navigation } = useApp();
  const route = navigation.displayedRoute.value;
  return (
    <ErrorPanel
      title={t("This puzzle cannot be opened")}
      cause={cause}
      retry={canRetry ? navigation.reload : undefined}
    >
      {canEdit && options.modes.includes("edit") && route.screen === "level" && (
        <a class="button" href={navigation.href({ ...route, mode: "edit" })}>
          {t("Mend it in the editor")}
        </a>
      )}
      {!options.isEmbedded && (
        <a class="button primary" href={navigation.href({ screen: "home" })}>
          {t("See all the games")}
        </a>
      )}
    </ErrorPanel>
  );
}
