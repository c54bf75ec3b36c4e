// Beside a ranked result: the player's place on its board or the form to join it, and their groups.

import { doWithout } from "../data/api.js";
import { standing } from "../data/boards.js";
import { isStillRanked } from "../data/days.js";
import { groupsOf, isListedIn } from "../data/profile.js";
import { link } from "../routes.js";
import { announce, fill, h } from "./dom.js";
import { friendChips } from "./friend-chips.js";
import { listingForm } from "./listing-form.js";
import { live, watch } from "./live.js";
import { count, figure } from "./wording.js";

export function boardOffer(day, play, signal) {
  const { game } = day;
  const body = h("div.stack");
  const boardLink = h("a", { href: link("board", game, day.date, play.mode) }, "See the board");

  async function draw(isListed) {
    if (!isListed) return fill(body, isStillRanked(day) && listingForm(game, () => {}));
    const hadFocus = body.contains(document.activeElement);
    const own = await standing(day, play.mode).catch(doWithout);
    const place = own && ` is number ${figure(own.rank)} of ${count(own.players, "player")}.`;
    fill(body, own && h("p", h("b", h("bdi", own.name)), place));
    if (!hadFocus) return null;
    announce(body.textContent);
    return boardLink.focus();
  }

  watch(() => isListedIn(game), draw, signal);
  return h(
    "section.card",
    h("div.spread", h("h2", "The board"), boardLink),
    body,
    live(h("div.chips"), () => groupsOf(game), () => friendChips(game), signal),
  );
}
