import type { GameName } from "../runtime/protocol";
import { cat } from "./cat";
import { ecco } from "./ecco";
import type { Look } from "./look";
import { redbeard } from "./redbeard";

export const LOOKS: Record<GameName, Look> = { cat, redbeard, ecco };
export const GAME_NAMES = Object.keys(LOOKS) as GameName[];
