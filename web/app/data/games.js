// The games that this page can draw.

import { VIEWS } from "../modes/registry.js";
import { api, storedFirst } from "./api.js";
import { read, write } from "./storage.js";

export async function loadGames() {
  const index = await storedFirst(read("games"), async () => {
    write("games", await api.games());
    return read("games");
  });
  return index.games
    .map((game) => ({ ...game, modes: game.modes.filter(({ mode }) => VIEWS.has(mode)) }))
    .filter((game) => game.modes.length);
}

/** A day lacks a mode that could not be built. */
export function modesOf(game, day) {
  return game.modes.filter(({ mode }) => day.puzzles[mode]);
}
