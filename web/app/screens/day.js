// A day's puzzles, and how far the player has got with each.

import { hasClosed, knownDay, knownToday } from "../data/days.js";
import { modesOf } from "../data/games.js";
import { hasEnded, resultsOf, resultsOfDay, totalScore } from "../data/results.js";
import { streaks } from "../data/streaks.js";
import { VIEWS } from "../modes/registry.js";
import { h, live } from "../parts/dom.js";
import { keyFigure, streakFigure } from "../parts/figures.js";
import { icon, ICONS } from "../parts/icons.js";
import { shareButton } from "../parts/share.js";
import { count, dayName } from "../parts/wording.js";
import { link } from "../routes.js";

export function homeScreen({ games, signal }) {
  const open = games.filter(({ game }) => knownToday(game));
  const section = (game, index) =>
    daySection(game, knownToday(game.game), index ? "h2" : "h1", signal);
  return h("div.stack", open.map(section));
}

export function dayScreen({ game, day, signal }) {
  return daySection(game, day, "h1", signal);
}

function daySection(game, shown, headingTag, signal) {
  const heading = h(`${headingTag}.title`, `${game.title} #${shown.number}`);
  const select = () => {
    const day = knownDay(game.game, shown.date) ?? shown;
    const modes = modesOf(game, day);
    const all = resultsOf(game.game);
    return {
      day,
      modes,
      results: resultsOfDay(day, modes),
      total: totalScore(all.filter((each) => each.date === day.date)),
      streak: !hasClosed(day) && streaks(all, day.number).current,
    };
  };
  const cards = ({ day, modes, results }) =>
    modes.map((listing, index) => h("li", puzzleCard(day, listing, results[index])));
  return h(
    "section.stack",
    h(
      "div.hero.turf",
      h("p.eyebrow", dayName(shown.date), hasClosed(shown) && " · archive"),
      heading,
      live(h("div.stack"), select, (state) => summary(game, state), signal),
    ),
    live(h("ul.puzzles"), select, cards, signal),
  );
}

function summary(game, { day, modes, results, total, streak }) {
  const done = results.filter(hasEnded).length;
  const lines = () => modes.map(({ title }, index) => `${title} ${results[index].score}`);
  return [
    h(
      "div.figures",
      keyFigure(`${done}/${modes.length}`, "played"),
      keyFigure(total, "points"),
      streak !== false && streakFigure(streak),
    ),
    done === modes.length &&
      h(
        "div.actions",
        h("a.button.outline", { href: link("board", day.game, day.date) }, "The board"),
        shareButton(
          "Share the day",
          [`${game.title} #${day.number} · ${count(total, "point")}`, ...lines()].join("\n"),
        ),
      ),
  ];
}

function puzzleCard(day, { mode, title }, result) {
  const view = VIEWS.get(mode);
  return h(
    "a.puzzle.card",
    { href: link("play", day.game, day.date, mode), "--hue": view.hue },
    h("span.badge", icon(view.icon)),
    h("span.about", h("b", title), " ", h("span.small", progress(result) ?? view.teaser)),
    " ",
    hasEnded(result)
      ? h(`span.pill.${result.status}`, result.status === "won" && icon(ICONS.tick), result.score)
      : h("span.pill.open", result?.turns ? "Resume" : "Play"),
  );
}

function progress(result) {
  if (!result?.turns) return null;
  const guesses = count(result.turns, "guess", "guesses");
  return (
    { playing: `${guesses} so far`, won: `Solved in ${guesses}` }[result.status] ?? "Full time"
  );
}
