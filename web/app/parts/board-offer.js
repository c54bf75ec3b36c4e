// Beside a ranked result: the player's place on its board, or the form to join it.

import { doWithout } from "../data/api.js";
import { isEntryWaiting, mayJoin, standing } from "../data/boards.js";
import { link } from "../routes.js";
import { announce, fill, h } from "./dom.js";
import { watch } from "./live.js";
import { nameForm } from "./name-form.js";
import { count, figure } from "./wording.js";

export function boardOffer(day, play, signal) {
  const body = h("div.stack");
  const boardLink = h("a", { href: link("board", day.game, day.date, play.mode) }, "See the board");

  async function refresh() {
    const own = await standing(day, play.mode).catch(doWithout);
    if (!own) return fill(body, mayJoin(day) && nameForm(day, joined));
    const place = ` is number ${figure(own.rank)} of ${count(own.players, "player")}.`;
    return fill(body, h("p", h("b", h("bdi", own.name)), place));
  }

  async function joined() {
    announce((await refresh()).textContent);
    boardLink.focus();
  }

  const draw = (isWaiting) =>
    isWaiting ? fill(body, h("p.muted", "Your result is on its way to the board.")) : refresh();
  watch(() => isEntryWaiting(play), draw, signal);
  return h("section.card", h("div.spread", h("h2", "The board"), boardLink), body);
}
