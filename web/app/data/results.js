// One small, lasting record for each puzzle that the player has opened.

import { askToPersist } from "./persistence.js";
import { read, readAll, write } from "./storage.js";

const keyOf = ({ game, puzzle }) => `result/${game}/${puzzle}`;

export const allResults = () => readAll("result");
export const resultsOf = (game) => readAll(`result/${game}`);
export const resultOf = (game, puzzle) => read(keyOf({ game, puzzle }));
export const hasEnded = (play) => Boolean(play) && play.status !== "playing";

const MERITS = [
  hasEnded,
  ({ ranked }) => ranked,
  ({ status }) => status === "won",
  ({ score }) => score ?? 0,
];

/** An ended result is final: it outlives the server's own record of the play. */
function keepResult(result) {
  keepUnless(hasEnded, result);
}

/** Another browser may have played the same puzzle. The better result of the two stays. */
export function importResult(result) {
  keepUnless((known) => isBetter(known, result), result);
}

export function recordPlay({ game, date, number, mode, puzzle, ranked, status, score, turns }) {
  keepResult({ game, date, number, mode, puzzle, ranked, status, score, turns: turns.length });
}

export function markReplaced(result) {
  keepResult({ ...result, replaced: true });
}

/** For each mode, the result at the day's present puzzle, or null. */
export function resultsOfDay(day, modes) {
  return modes.map(({ mode }) => resultOf(day.game, day.puzzles[mode].id));
}

/** Each mode once, at its best score. */
export function totalScore(results) {
  const best = new Map();
  for (const { mode, score } of results) best.set(mode, Math.max(best.get(mode) ?? 0, score ?? 0));
  return [...best.values()].reduce((sum, score) => sum + score, 0);
}

function keepUnless(stands, result) {
  const known = read(keyOf(result));
  const replaced = Boolean(known?.replaced || result.replaced);
  write(keyOf(result), { ...(known && stands(known) ? known : result), replaced });
  if (hasEnded(result) && !hasEnded(known)) askToPersist();
}

/** The first merit in which they differ decides. */
function isBetter(one, other) {
  return MERITS.map((merit) => merit(one) - merit(other)).find(Boolean) > 0;
}
