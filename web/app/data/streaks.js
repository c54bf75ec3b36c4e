// Streaks and statistics, by the server's day numbers and from ranked plays only.

/** Where there is only a score, any points will do. Giving up with none does not. */
const isWin = ({ status, score }) => status === "won" || (status === "finished" && score > 0);

/**
 * A streak is a run of days with a win. Two kinds of day neither add to it nor end it: today,
 * which is not over, and a day whose puzzle was replaced under the player.
 */
export function streaks(results, today) {
  const ranked = results.filter((each) => each.ranked);
  const won = new Set(ranked.filter(isWin).map((each) => each.number));
  const excused = new Set(ranked.filter((each) => each.replaced).map((each) => each.number));
  let current = 0;
  let best = 0;
  for (let day = Math.min(...won); day <= today; day++) {
    if (won.has(day)) best = Math.max(best, ++current);
    else if (day < today && !excused.has(day)) current = 0;
  }
  return { current, best };
}

/** The dates, in order, that end a streak although the player was there. */
export function daysAtRisk(results) {
  const ranked = results.filter((each) => each.ranked);
  const datesOf = (some) => new Set(some.map((each) => each.date));
  const safe = datesOf(ranked.filter((each) => isWin(each) || each.replaced));
  return [...datesOf(ranked)].filter((date) => !safe.has(date)).sort();
}

export function statistics(results, today) {
  const counts = (each) => each.status !== "playing" && (isWin(each) || !each.replaced);
  const ended = results.filter((each) => each.ranked && counts(each));
  const points = ended.reduce((sum, each) => sum + each.score, 0);
  return {
    played: ended.length,
    won: ended.filter(isWin).length,
    average: ended.length ? Math.round(points / ended.length) : null,
    top: ended.length ? Math.max(...ended.map((each) => each.score)) : null,
    ...streaks(results, today),
  };
}
