// The end of a play: the answer, the score, the crowd, the board and what to play next.

import { allowing, OFFLINE } from "../data/api.js";
import { mayJoin, standing } from "../data/boards.js";
import { modesOf } from "../data/games.js";
import { hasEnded, resultOf, resultsOf } from "../data/results.js";
import { streaks } from "../data/streaks.js";
import { link } from "../routes.js";
import { crowdChart } from "./crowd.js";
import { announce, fill, h } from "./dom.js";
import { icon, ICONS } from "./icons.js";
import { nameForm } from "./name-form.js";
import { shareButton } from "./share.js";
import { count, figure } from "./wording.js";

export function resultCard(play, maxScore, view, { note, next }) {
  const unsolved = view.headline ? "Full time" : "The answer was";
  const outcome = { won: `Solved in ${play.turns.length}`, lost: unsolved, finished: "Finished" }[
    play.status
  ];
  const headline = view.headline?.(play) ?? play.solution.name;
  const caption = view.caption?.(play);
  return h(
    "section.result.turf",
    h(
      "div.outcome",
      { tabindex: -1 },
      h("div", h("p.eyebrow", outcome), h("h2", headline), caption && h("p", caption)),
      h("p.score", h("b", figure(play.score)), ` of ${figure(maxScore)}`),
    ),
    note && h("p.streak", note),
    h("div.actions", next, shareButton("Share", play.share)),
  );
}

/** The `ending` and `details` of a daily puzzle's play area. */
export function dailyEnding({ game, day, today }, puzzle, view) {
  const [board, crowd] = [h("div.stack"), h("div.stack")];
  function ending(play) {
    fill(crowd, crowdChart(play, puzzle.max_score));
    // Drawn once, so that a name is not wiped while it is being typed.
    if (play.ranked && !board.firstChild) fill(board, boardOffer(day, play.mode));
    const { current } = streaks(resultsOf(game.game), Math.max(today.number, day.number));
    const streak = current > 0 && [icon(ICONS.flame), `${current}-day streak`];
    const note = play.ranked ? streak : "Unranked: it counts for no streak or board.";
    return resultCard(play, puzzle.max_score, view, { note, next: nextLink(game, day, play) });
  }
  return { ending, details: h("div.stack.details", board, crowd) };
}

function nextLink(game, day, play) {
  const button = (href, label) => h("a.button.outline", { href }, label, icon(ICONS.next));
  const modes = modesOf(game, day);
  const next = modes.find(({ mode }) => !hasEnded(resultOf(day.game, day.puzzles[mode].id)));
  if (next) return button(link("play", day.game, day.date, next.mode), "Next puzzle");
  return modes.some(({ mode, endless }) => endless && mode === play.mode)
    ? button(link("endless", day.game, play.mode), "Play endless")
    : button(link("day", day.game, day.date), "Your day");
}

function boardOffer(day, mode) {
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
