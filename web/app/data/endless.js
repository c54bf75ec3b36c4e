// The server's last word on each mode's endless play: the latest round and the day's tally.

import { allowing, api, token } from "./api.js";
import { onOwnDate, ownDate } from "./clock.js";
import { createQueue } from "./queue.js";
import { keysUnder, read, write } from "./storage.js";

const NO_ROUNDS = { rounds: 0, score: 0, best: 0 };

/** So that an older answer never overtakes a newer. */
const inTurn = createQueue();

const keyOf = ({ game, mode }) => `endless/${game}/${mode}`;

/** In the shape of a play, with `round` where a daily one has `puzzle`. */
export function knownRound(series) {
  const round = read(keyOf(series))?.round;
  return round ? { ...round, game: series.game, round: round.number } : null;
}

/** What was stored on another date is not today's. */
export function knownTally(series) {
  const known = read(keyOf(series));
  return known?.date === ownDate() ? known.tally : NO_ROUNDS;
}

export function fetchSeries({ game, mode }) {
  return follow({ game, mode }, (date) => api.endless(game, date, mode));
}

export function guessInRound({ game, mode, round, move }) {
  return follow({ game, mode }, (date) => api.guessInRound(game, date, mode, round, move));
}

/** If another window is further on, this one joins its round. */
export async function startNextRound({ game, mode }) {
  const round = read(keyOf({ game, mode })).next_round;
  const start = (date) => api.startRound(game, date, mode, round);
  const started = await follow({ game, mode }, start).catch(
    allowing("stale-round", "puzzle-replaced"),
  );
  if (!started) await fetchSeries({ game, mode });
}

export function forgetSeries() {
  for (const key of keysUnder("endless")) write(key, null);
}

function follow(series, request) {
  return inTurn(async () => {
    const asker = token();
    const answer = await onOwnDate(request);
    if (asker === token()) write(keyOf(series), answer);
    return answer;
  });
}
