// The results that the server has and this browser lacks: those of the player's other devices.

import { api, doWithout, hasToken, token } from "./api.js";
import { followPlay } from "./plays.js";
import { refreshProfile } from "./profile.js";
import { hasEnded, resultsOf } from "./results.js";
import { read, write } from "./storage.js";
import { onReturn } from "./triggers.js";

const placeOf = ({ date, mode }) => `${date}/${mode}`;

/** For streaks and statistics. */
export const resultsOnAnyDevice = (game) => [
  ...resultsOf(game),
  ...unknownAmong(game, read(`history/${game}`) ?? []),
];

const asked = new Set();

/** Asks once for each game and day, and again whenever the player comes back to the tab. */
export function followOtherDevices(today, signal) {
  if (!hasToken()) return;
  const refresh = () => Promise.all([refreshProfile(), refreshHistory(today)]).catch(doWithout);
  onReturn(refresh, signal);
  const question = `${token()} ${today.game} ${today.date}`;
  if (!asked.has(question)) refresh();
  asked.add(question);
}

/** Gives the share of the day's other players that this one is ahead of, if asked to compare. */
export async function refreshHistory(day, { compare = false } = {}) {
  const { game } = day;
  const asker = token();
  const { days, beaten } = await api.results(game, compare ? day.date : undefined);
  if (asker !== token()) return null;
  const results = days.flatMap(({ date, number, modes }) =>
    modes.map((result) => ({ ...result, date, number, ranked: true })),
  );
  const unknown = unknownAmong(game, results);
  write(`history/${game}`, unknown);
  // The day's screen shows plays, so those that ended elsewhere are fetched whole.
  for (const { date, mode } of unknown) {
    const puzzle = date === day.date && day.puzzles[mode]?.id;
    if (puzzle) followPlay({ game, date, puzzle }).catch(doWithout);
  }
  return beaten;
}

function unknownAmong(game, results) {
  const own = resultsOf(game).filter((each) => each.ranked && hasEnded(each));
  const known = new Set(own.map(placeOf));
  return results.filter((each) => !known.has(placeOf(each)));
}
