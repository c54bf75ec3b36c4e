// The player's groups in one game, and the way to start another.

import { newToken } from "../client.js";
import { api } from "../data/api.js";
import { changeProfile, groupsOf, nickname, refreshProfile } from "../data/profile.js";
import { h } from "../parts/dom.js";
import { icon, ICONS } from "../parts/icons.js";
import { nameForm } from "../parts/name-form.js";
import { titleOf } from "../parts/names.js";
import { t } from "../parts/wording.js";
import { link } from "../routes.js";

export async function friendsScreen({ game: listing, redraw }) {
  const { game } = listing;
  await refreshProfile();
  const groups = groupsOf(game);
  // Made once, so that a second try finds the group that a lost answer left.
  const id = newToken();
  async function make(name) {
    await api.putGroup(id, { name, game });
    location.hash = link("group", game, id);
  }
  const newGroup = {
    id: "group-name",
    label: t("friends.group-name"),
    button: t("friends.create"),
    hint: t("friends.group-hint"),
  };
  const ownName = {
    id: "nickname",
    label: t("form.name"),
    value: nickname(),
    button: t("form.save"),
    hint: t("friends.name-hint"),
  };
  const about = t("friends.about", { title: titleOf(listing) });
  return h(
    "div.stack.narrow",
    h("div", h("h1", t("friends.title")), h("p.muted", about)),
    groups.length > 0 && h("ul.stack", groups.map(groupCard)),
    h("section.card", nameForm(newGroup, make)),
    h(
      "section.card",
      nameForm(ownName, (name) => changeProfile({ name }).then(redraw)),
    ),
  );
}

function groupCard({ id, game, name, members }) {
  const size = t("count.members", { count: members });
  return h(
    "li",
    h(
      "a.puzzle.card",
      { href: link("group", game, id), "--hue": 150 },
      h("span.badge", icon(ICONS.friends)),
      h("span.about", h("b", h("bdi", name)), " ", h("span.small", size)),
      icon(ICONS.next),
    ),
  );
}
