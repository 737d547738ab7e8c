import { tc } from "../../runtime/language";
import type { Mode } from "../../state/route";

export const MODE_NAMES: Record<Mode, string> = {
  play: tc("mode", "Play"),
  code: tc("mode", "Code"),
  lab: tc("mode", "Lab"),
  edit: tc("mode", "Edit"),
};
