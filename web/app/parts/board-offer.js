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
import { rich, t } from "./wording.js";

export function boardOffer(day, play, signal) {
  const { game } = day;
  const body = h("div.stack");
  const boardLink = h("a", { href: link("board", game, day.date, play.mode) }, t("board.see"));

  async function draw(isListed) {
    if (!isListed) return fill(body, isStillRanked(day) && listingForm(game, () => {}));
    const hadFocus = body.contains(document.activeElement);
    const own = await standing(day, play.mode).catch(doWithout);
    const place = own && { name: h("b", h("bdi", own.name)), rank: own.rank, count: own.players };
    fill(body, place && h("p", rich("board.place", place)));
    if (!hadFocus) return null;
    announce(body.textContent);
    return boardLink.focus();
  }

  watch(() => isListedIn(game), draw, signal);
  return h(
    "section.card",
    h("div.spread", h("h2", t("board.title")), boardLink),
    body,
    live(h("div.chips"), () => groupsOf(game), () => friendChips(game), signal),
  );
}
