// The player's streaks and statistics.

import { resultsOnAnyDevice } from "../data/history.js";
import { statistics } from "../data/streaks.js";
import { viewOf } from "../modes/registry.js";
import { backupCard } from "../parts/backup-card.js";
import { deviceCard } from "../parts/device-card.js";
import { h } from "../parts/dom.js";
import { keyFigure, streakFigure } from "../parts/figures.js";
import { live } from "../parts/live.js";
import { unitsChoice } from "../parts/measures.js";
import { privacyCard } from "../parts/privacy-card.js";
import { figure, percent } from "../parts/wording.js";

const NONE = "–";

/** What is worth telling of a game whose puzzles are solved, and of one that has only scores. */
const SOLVING = {
  streakRule: "Solve any puzzle each day to keep your streak.",
  highlight: ({ played, won }) => keyFigure(played ? percent(won / played) : NONE, "solved"),
  columns: { played: "Played", won: "Solved", average: "Average" },
};
const SCORING = {
  streakRule: "Finish a puzzle with some points each day to keep your streak.",
  highlight: ({ top }) => keyFigure(top ?? NONE, "top score"),
  columns: { played: "Played", average: "Average", top: "Top" },
};

export function statsScreen({ game, today, signal }) {
  const kind = game.modes.every((mode) => viewOf(mode).isScoreOnly) ? SCORING : SOLVING;
  const draw = (results) => [
    overview(statistics(results, today.number), kind),
    table(game.modes, results, today.number, kind),
  ];
  return h(
    "div.stack.narrow",
    h("div", h("h1", "Your stats"), h("p.muted", `From ranked plays. ${kind.streakRule}`)),
    live(h("div.stack"), () => resultsOnAnyDevice(game.game), draw, signal),
    game.modes.some((mode) => viewOf(mode).hasMeasures) &&
      h("section.card", h("h2", "Distances and heights"), unitsChoice(signal)),
    deviceCard(game),
    backupCard(),
    privacyCard(),
  );
}

function overview(all, { highlight }) {
  return h(
    "div.figures.turf",
    streakFigure(all.current),
    keyFigure(all.best, "best streak"),
    keyFigure(all.played, "played"),
    highlight(all),
  );
}

function table(modes, results, today, { columns }) {
  const row = ({ mode, title }) => {
    const own = statistics(
      results.filter((each) => each.mode === mode),
      today,
    );
    const cell = ([name, label]) =>
      h("td", { "data-label": label }, own[name] === null ? NONE : figure(own[name]));
    return h("tr", h("th", { scope: "row" }, title), Object.entries(columns).map(cell));
  };
  const heads = ["Puzzle", ...Object.values(columns)].map((text) =>
    h("th", { scope: "col" }, text),
  );
  return h("div.card", h("table.stats", h("thead", h("tr", heads)), h("tbody", modes.map(row))));
}
