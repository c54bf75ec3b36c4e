import { groupsOf } from "../data/profile.js";
import { link } from "../routes.js";
import { h } from "./dom.js";
import { icon, ICONS } from "./icons.js";
import { t } from "./wording.js";

/** Links to each of the player's groups in a game, and to where another is made. */
export function friendChips(game) {
  const chip = (href, outline, label) => h("a.chip", { href }, icon(outline), h("bdi", label));
  const groups = groupsOf(game);
  return [
    groups.map(({ id, name }) => chip(link("group", game, id), ICONS.friends, name)),
    groups.length
      ? chip(link("friends", game), ICONS.plus, t("friends.new-group"))
      : chip(link("friends", game), ICONS.friends, t("friends.play")),
  ];
}
