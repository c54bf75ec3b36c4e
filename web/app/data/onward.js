// Which day the way on from a day leads to. Once it has ended that is today, unless the player
// went back to it on purpose.

import { knownToday } from "./days.js";

let revisited = null;

const keyOf = ({ game, date }) => `${game}/${date}`;

export function noteVisit(day) {
  revisited = day.date < knownToday(day.game).date ? keyOf(day) : null;
}

/** The day to go on with, and its name in a link. "today" is still right after midnight. */
export function onward(day) {
  const today = knownToday(day.game);
  const isChosen = day.date > today.date || revisited === keyOf(day);
  return isChosen ? { day, date: day.date } : { day: today, date: "today" };
}
