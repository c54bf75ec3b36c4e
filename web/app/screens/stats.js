// The player's streaks and statistics.

import { resultsOf } from "../data/results.js";
import { statistics } from "../data/streaks.js";
import { backupCard } from "../parts/backup-card.js";
import { h, live } from "../parts/dom.js";
import { keyFigure, streakFigure } from "../parts/figures.js";
import { gameTabs } from "../parts/menu.js";
import { percent } from "../parts/wording.js";

const NONE = "–";

export function statsScreen(context) {
  const { game, today, signal } = context;
  const draw = (results) => [
    overview(statistics(results, today.number)),
    table(game.modes, results, today.number),
  ];
  const note = "From ranked plays. Solve any puzzle each day to keep your streak.";
  return h(
    "div.stack.narrow",
    h("div", h("h1", "Your stats"), h("p.muted", note)),
    gameTabs(context),
    live(h("div.stack"), () => resultsOf(game.game), draw, signal),
    backupCard(),
  );
}

function overview({ current, best, played, won }) {
  return h(
    "div.figures.turf",
    streakFigure(current),
    keyFigure(best, "best streak"),
    keyFigure(played, "played"),
    keyFigure(played ? percent(won / played) : NONE, "solved"),
  );
}

function table(modes, results, today) {
  const row = ({ mode, title }) => {
    const { played, won, average } = statistics(
      results.filter((each) => each.mode === mode),
      today,
    );
    const cells = [played, won, average ?? NONE].map((value) => h("td", value));
    return h("tr", h("th", { scope: "row" }, title), cells);
  };
  const heads = ["Puzzle", "Played", "Solved", "Average"].map((text) =>
    h("th", { scope: "col" }, text),
  );
  return h("div.card", h("table", h("thead", h("tr", heads)), h("tbody", modes.map(row))));
}
