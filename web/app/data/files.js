// Puzzles and catalogues. They never change, so each is read once.

import { api } from "./api.js";
import { createSearch } from "./search.js";

function once(load) {
  const loaded = new Map();
  return (url) => {
    const forget = (error) => {
      loaded.delete(url);
      throw error;
    };
    if (!loaded.has(url)) loaded.set(url, load(url).catch(forget));
    return loaded.get(url);
  };
}

export const loadPuzzle = once(api.file);
export const loadSearch = once(async (url) => createSearch((await api.file(url)).entries));
