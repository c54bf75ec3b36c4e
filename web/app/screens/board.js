// The top ten of a puzzle or of a day, and the player's own place.

import { KickoffError } from "../client.js";
import { api } from "../data/api.js";
import { leave, mayJoin, nickname, rankedResults, standing, TOTAL } from "../data/boards.js";
import { isPast } from "../data/days.js";
import { modesOf } from "../data/games.js";
import { fill, h } from "../parts/dom.js";
import { tabs } from "../parts/menu.js";
import { nameForm } from "../parts/name-form.js";
import { count, dayName, figure } from "../parts/wording.js";
import { dayLink, link } from "../routes.js";

export async function boardScreen({ game, day, today, route, redraw }) {
  const shown = route.mode ?? TOTAL;
  const own = await standing(day, shown);
  const board = await api.board(day.game, day.date, shown);
  const date = day.date === today.date ? "today" : day.date;
  const tab = ({ mode, title }) => [link("board", day.game, date, mode), title, mode === shown];
  return h(
    "div.stack.narrow",
    h(
      "div",
      h("h1", "The board"),
      h("p.muted", `${game.title} #${day.number} · ${dayName(day.date)}`),
    ),
    game.modes.length > 1 &&
      tabs("Boards", [{ mode: TOTAL, title: "Day's total" }, ...modesOf(game, day)].map(tab)),
    own || board.entries.length ? h("div.card", table(board, own)) : emptyBoard(day, date),
    rankedResults(day).length > 0 && (own || mayJoin(day)) && entryCard(day, own, redraw),
  );
}

/** The top ten is cached for some seconds, so even its leader may be shown below it at first. */
function table({ entries, players }, own) {
  const at = entries.findIndex(({ name, score }) => name === own?.name && score === own.score);
  const top = entries.map((place, index) => ({ ...place, you: index === at }));
  const heads = ["Rank", "Name", "Score"].map((text) => h("th", { scope: "col" }, text));
  const divider = h("tr.divider", h("th.eyebrow", { scope: "rowgroup", colspan: 3 }, "Around you"));
  return h(
    "table.board",
    h("caption", count(own?.players ?? players, "player")),
    h("thead", h("tr", heads)),
    h("tbody", top.map(row)),
    own && at < 0 && h("tbody", top.length > 0 && divider, own.around.map(row)),
  );
}

function row({ rank, name, score, you }) {
  return h(
    "tr",
    { class: you && "own" },
    h("td", h("span.rank", { "data-rank": rank }, figure(rank))),
    h("th", { scope: "row" }, h("bdi", name), you && [" ", h("span.pill.open", "You")]),
    h("td", figure(score)),
  );
}

function emptyBoard(day, date) {
  const invitation = !isPast(day) && [
    h("p.muted", "Finish a puzzle and the top spot is yours."),
    h("a.button", { href: dayLink(day.game, date) }, "Play"),
  ];
  return h("div.card.empty", h("h2", "Nobody is on this board"), invitation);
}

function entryCard(day, own, redraw) {
  const problem = h("p.problem", { role: "alert" });
  async function onclick() {
    try {
      await leave(day);
      redraw();
    } catch (error) {
      if (!(error instanceof KickoffError)) throw error;
      fill(problem, `${error.message} Try again.`);
    }
  }
  return h(
    "div.card",
    mayJoin(day) && nameForm(day, redraw),
    (nickname() || own) && h("button.quiet", { onclick }, "Leave this day's boards"),
    problem,
  );
}
