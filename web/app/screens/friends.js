// The player's groups in one game, and the way to start another.

import { newToken } from "../client.js";
import { api } from "../data/api.js";
import { changeProfile, groupsOf, nickname, refreshProfile } from "../data/profile.js";
import { h } from "../parts/dom.js";
import { icon, ICONS } from "../parts/icons.js";
import { nameForm } from "../parts/name-form.js";
import { count } from "../parts/wording.js";
import { link } from "../routes.js";

export async function friendsScreen({ game: { game, title }, redraw }) {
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
    label: "Name of a new group",
    button: "Create",
    hint: "You get a link to send. Friends need no account.",
  };
  const ownName = {
    id: "nickname",
    label: "Your name",
    value: nickname(),
    button: "Save",
    hint: "Your groups see it. It is public only if you join the board.",
  };
  return h(
    "div.stack.narrow",
    h("div", h("h1", "Friends"), h("p.muted", `Private ${title} tables, by day, week and month.`)),
    groups.length > 0 && h("ul.stack", groups.map(groupCard)),
    h("section.card", nameForm(newGroup, make)),
    h(
      "section.card",
      nameForm(ownName, (name) => changeProfile({ name }).then(redraw)),
    ),
  );
}

function groupCard({ id, game, name, members }) {
  return h(
    "li",
    h(
      "a.puzzle.card",
      { href: link("group", game, id), "--hue": 150 },
      h("span.badge", icon(ICONS.friends)),
      h("span.about", h("b", h("bdi", name)), " ", h("span.small", count(members, "member"))),
      icon(ICONS.next),
    ),
  );
}
