// The stretches of a game's past in which it had no puzzles.

import { api, doWithout } from "./api.js";
import { read, write } from "./storage.js";

export const isInGap = (gaps, date) =>
  gaps.some(({ first, last }) => first <= date && date <= last);

/** Out of reach of the server, those of the last visit will do. */
export async function loadGaps(game) {
  const archive = await api.archive(game).catch(doWithout);
  if (archive) write(`gaps/${game}`, archive.gaps);
  return read(`gaps/${game}`) ?? [];
}
