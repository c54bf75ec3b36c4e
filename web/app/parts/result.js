// The end of a play: the answer, the score, the crowd, the board and what to play next.

import { allowing, OFFLINE } from "../data/api.js";
import { mayJoin, standing } from "../data/boards.js";
import { modesOf } from "../data/games.js";
import { hasEnded, resultOf, resultsOf } from "../data/results.js";
import { streaks } from "../data/streaks.js";
import { link } from "../routes.js";
import { announce, fill, h } from "./dom.js";
import { icon, ICONS } from "./icons.js";
import { nameForm } from "./name-form.js";
import { shareButton } from "./share.js";
import { count, figure } from "./wording.js";

export function resultCard({ game, day, today }, play, puzzle, view) {
  const { current } = streaks(resultsOf(game.game), Math.max(today.number, day.number));
  const otherwise = view.headline ? "Full time" : "The answer was";
  const outcome = play.status === "won" ? `Solved in ${play.turns.length}` : otherwise;
  const headline = view.headline?.(play) ?? play.solution.name;
  const caption = view.caption?.(play);
  return h(
    "section.result.turf",
    h(
      "div.outcome",
      { tabindex: -1 },
      h("div", h("p.eyebrow", outcome), h("h2", headline), caption && h("p", caption)),
      h("p.score", h("b", play.score), ` of ${puzzle.max_score}`),
    ),
    !play.ranked && h("p.streak", "Unranked: it counts for no streak or board."),
    play.ranked && current > 0 && h("p.streak", icon(ICONS.flame), `${current}-day streak`),
    h("div.actions", nextLink(game, day), shareButton("Share", play.share)),
  );
}

function nextLink(game, day) {
  const isOpen = ({ mode }) => !hasEnded(resultOf(day.game, day.puzzles[mode].id));
  const next = modesOf(game, day).find(isOpen);
  const href = next ? link("play", day.game, day.date, next.mode) : link("day", day.game, day.date);
  return h("a.button.outline", { href }, next ? "Next puzzle" : "Your day", icon(ICONS.next));
}

export function boardOffer(day, mode) {
  const body = h("div.stack");
  const boardLink = h("a", { href: link("board", day.game, day.date, mode) }, "See the board");

  async function refresh() {
    const own = await standing(day, mode).catch(allowing(...OFFLINE));
    if (!own) return fill(body, mayJoin(day) && nameForm(day, joined));
    const place = ` is number ${figure(own.rank)} of ${count(own.players, "player")}.`;
    return fill(body, h("p", h("b", h("bdi", own.name)), place));
  }

  async function joined() {
    announce((await refresh()).textContent);
    boardLink.focus();
  }

  refresh();
  return h("section.card", h("div.spread", h("h2", "The board"), boardLink), body);
}
