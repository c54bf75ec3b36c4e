// The top ten of a puzzle or of a day, and the player's own place.

import { allowing, api, OFFLINE } from "../data/api.js";
import { leave, nickname, rankedResults, standing, TOTAL } from "../data/boards.js";
import { hasClosed } from "../data/days.js";
import { modesOf } from "../data/games.js";
import { fill, h } from "../parts/dom.js";
import { gameTabs, tabs } from "../parts/menu.js";
import { nameForm } from "../parts/name-form.js";
import { count, dayName, figure } from "../parts/wording.js";
import { link } from "../routes.js";

export async function boardScreen(context) {
  const { game, day, route, redraw } = context;
  const shown = route.mode ?? TOTAL;
  const own = await standing(day, shown);
  const board = await api.board(day.game, day.date, shown);
  const places = placesOf(board, own);
  const players = Math.max(own?.players ?? board.players, places.length);
  const tab = ({ mode, title }) => [link("board", day.game, day.date, mode), title, mode === shown];
  return h(
    "div.stack.narrow",
    h("div", h("h1", "The board"), h("p.muted", `#${day.number} · ${dayName(day.date)}`)),
    gameTabs(context),
    tabs("Boards", [{ mode: TOTAL, title: "Day's total" }, ...modesOf(game, day)].map(tab)),
    places.length ? table(places, players) : emptyBoard(day),
    rankedResults(day).length > 0 && (own || !hasClosed(day)) && entryCard(day, redraw),
  );
}

/** The top ten is cached for some seconds, so the player's own stretch of the board overrides it. */
function placesOf({ entries }, own) {
  if (!own) return entries;
  const { around } = own;
  const unmatched = [...around];
  const isElsewhere = (place) => {
    const at = unmatched.findIndex(({ name, score }) => name === place.name && score === place.score);
    if (at >= 0) unmatched.splice(at, 1);
    return at < 0 && !(place.name === own.name && place.score < own.score);
  };
  const start = entries.findIndex(
    ({ name, score }) => score < around[0].score || (score === around[0].score && name === around[0].name),
  );
  const cut = start < 0 ? entries.length : start;
  return [...entries.slice(0, cut), ...around, ...entries.slice(cut).filter(isElsewhere)];
}

function table(places, players) {
  const row = ({ rank, name, score, you }) =>
    h(
      "tr",
      { class: you && "own" },
      h("td", h("span.rank", { "data-rank": rank }, figure(rank))),
      h("th", { scope: "row" }, h("bdi", name), you && [" ", h("span.pill.open", "You")]),
      h("td", score),
    );
  const heads = ["Rank", "Name", "Score"].map((text) => h("th", { scope: "col" }, text));
  const caption = h("caption", count(players, "player"));
  return h("div.card", h("table.board", caption, h("thead", h("tr", heads)), h("tbody", places.map(row))));
}

function emptyBoard(day) {
  const invitation = !hasClosed(day) && [
    h("p.muted", "Finish a puzzle and the top spot is yours."),
    h("a.button", { href: link("day", day.game, day.date) }, "Play"),
  ];
  return h("div.card.empty", h("h2", "Nobody is on this board"), invitation);
}

function entryCard(day, redraw) {
  const problem = h("p.problem", { role: "alert" });
  async function onclick() {
    const hasLeft = await leave(day).then(() => true, allowing(...OFFLINE));
    if (hasLeft) redraw();
    else fill(problem, "The server cannot be reached. Try again.");
  }
  return h(
    "div.card",
    !hasClosed(day) && nameForm(day, redraw),
    (nickname() || hasClosed(day)) && h("button.quiet", { onclick }, "Leave this day's boards"),
    problem,
  );
}
