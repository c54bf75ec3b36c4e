// Tells the player of a puzzle that was replaced under them, until they have played again.

import { resultsOf } from "../data/results.js";
import { h } from "./dom.js";
import { live } from "./live.js";
import { titleOf } from "./names.js";
import { dayName, t } from "./wording.js";

export function replacementNotice(game, day, signal) {
  const tell = ({ mode, date }) => {
    const listing = game.modes.find((each) => each.mode === mode);
    const title = listing ? titleOf(listing) : t("replaced.a-puzzle");
    const what =
      date === day.date
        ? t("replaced.today", { title })
        : t("replaced.earlier", { title, date: dayName(date) });
    return h("p.notice", `${what} ${t("replaced.streak")}`);
  };
  const draw = (results) => results.map(tell);
  return live(h("div.stack", { role: "status" }), () => unanswered(day), draw, signal);
}

/** Those of the last day on which the player took a turn, one for each mode. */
function unanswered({ game, date }) {
  const played = resultsOf(game).filter((each) => each.turns && each.ranked && each.date <= date);
  const dates = played.map((each) => each.date).sort();
  const latest = played.filter((each) => each.date === dates.at(-1));
  const wasBegunAgain = ({ mode }) => latest.some((each) => each.mode === mode && !each.replaced);
  const replaced = latest.filter((each) => each.replaced && !wasBegunAgain(each));
  return [...new Map(replaced.map((each) => [each.mode, each])).values()];
}
