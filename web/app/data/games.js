// The games that this page can draw.

import { VIEWS } from "../modes/registry.js";
import { allowing, api, OFFLINE, storedFirst } from "./api.js";
import { read, write } from "./storage.js";

const fetchGames = async () => write("games", await api.games());

export const loadGames = () => storedFirst(read("games"), fetchGames);

/** An operator may switch a game on or off while a tab is open. */
export function followGames() {
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) fetchGames().catch(allowing("not-found", ...OFFLINE));
  });
}

export function knownGames() {
  return (read("games")?.games ?? [])
    .map((game) => ({ ...game, modes: game.modes.filter(({ mode }) => VIEWS.has(mode)) }))
    .filter((game) => game.modes.length);
}

/** A day lacks a mode that could not be built. */
export function modesOf(game, day) {
  return game.modes.filter(({ mode }) => day.puzzles[mode]);
}
