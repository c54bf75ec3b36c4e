// The player's entries on the boards. Once they have given a name, each ranked result is entered.

import { KickoffError } from "../client.js";
import { allowing, api } from "./api.js";
import { isStillRanked } from "./days.js";
import { createQueue } from "./queue.js";
import { hasEnded, resultsOf } from "./results.js";
import { createRetrier } from "./retry.js";
import { keysUnder, read, readAll, write } from "./storage.js";

export const TOTAL = "all";

/** One change at a time, so that leaving is not undone by an entry on its way. */
const inTurn = createQueue();

export const nickname = () => read("nickname");
export const mayJoin = isStillRanked;

export function rankedResults({ game, date }) {
  return resultsOf(game).filter((each) => each.date === date && each.ranked && hasEnded(each));
}

export const isEntryWaiting = ({ puzzle }) => read(`entry/${puzzle}`) !== null;

/** Like a move, the entry is stored first, and sent until the server takes it or refuses it. */
export function enterWhenPossible({ game, date, puzzle }) {
  if (!nickname()) return;
  write(`entry/${puzzle}`, { game, date, puzzle });
  sendWaitingEntries();
}

export const sendWaitingEntries = createRetrier(
  () => readAll("entry").length > 0,
  () => Promise.all(readAll("entry").map(sendEntry)),
);

/** The name is kept only once the server has accepted it. */
export function join(day, name) {
  return inTurn(async () => write("nickname", (await enter(day, name)) ?? name));
}

export function leave({ game, date, puzzles }) {
  return inTurn(async () => {
    await Promise.all([TOTAL, ...Object.keys(puzzles)].map((mode) => api.leave(game, date, mode)));
    write("nickname", null);
    forgetEntries();
  });
}

export async function standing(day, mode) {
  if (mayJoin(day)) await enterResults(day).catch(allowing("bad-name"));
  if (!rankedResults(day).length) return null;
  return api.standing(day.game, day.date, mode).catch(allowing("not-found"));
}

export function forgetEntries() {
  for (const key of [...keysUnder("entered"), ...keysUnder("entry")]) write(key, null);
}

async function sendEntry(entry) {
  try {
    await enterResults(entry);
  } catch (error) {
    if (!(error instanceof KickoffError)) throw error;
    if (error.retryable) return;
  }
  write(`entry/${entry.puzzle}`, null);
}

/** Enters the results of that day that are not on the boards yet. */
function enterResults(day) {
  return inTurn(() => nickname() && enter(day, nickname()).catch(allowing("board-closed")));
}

/** Gives the name as the boards show it, if there was anything to enter. */
async function enter(day, name) {
  const { game, date } = day;
  const last = read(`entered/${game}`);
  const done = last?.name === name ? last.puzzles : [];
  const results = rankedResults(day);
  const fresh = results.filter((each) => !done.includes(each.puzzle));
  if (!fresh.length) return null;
  const total = await api.enter(game, date, TOTAL, name).catch(allowing("play-unfinished"));
  const modes = fresh.filter((each) => !each.replaced).map((each) => each.mode);
  await Promise.all(
    modes.map((mode) => api.enter(game, date, mode, name).catch(allowing("play-unfinished"))),
  );
  const puzzles = results.map((each) => each.puzzle);
  write(`entered/${game}`, { name: total?.name ?? name, puzzles });
  return total?.name;
}
