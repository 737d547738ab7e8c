import type { GameName, LevelAbout, View } from "../runtime/protocol";

export interface Entry extends LevelAbout {
  id: string;
  /** The opening view, which the engine computed when the site was built. */
  view: View;
}

export interface Catalogue {
  levels: Entry[];
  presets: Record<GameName, string[]>;
  exercises: Record<GameName, { starter: string; reference: [string, string][] }>;
  posters: View[];
}

export async function fetchCatalogue(): Promise<Catalogue> {
  const address = document.querySelector("#levels")?.getAttribute("href") ?? "";
  const response = await fetch(address).catch(() => null);
  if (!response?.ok) throw new Error(`${address} could not be loaded.`);
  return response.json().catch(() => Promise.reject(new Error(`${address} is damaged.`)));
}

export const levelsOf = (catalogue: Catalogue, game: GameName): Entry[] =>
  catalogue.levels.filter((entry) => entry.view.game === game);
