// Where an invite's link leads.

import { api } from "../data/api.js";
import { changeProfile, groupsOf, nickname, profile, refreshProfile } from "../data/profile.js";
import { h } from "../parts/dom.js";
import { nameForm } from "../parts/name-form.js";
import { titleOf } from "../parts/names.js";
import { t } from "../parts/wording.js";
import { link } from "../routes.js";

export async function joinScreen({ game: listing, route: { id, detail: invite = "" } }) {
  const { game } = listing;
  await refreshProfile();
  const openGroup = () => location.replace(link("group", game, id));
  if (groupsOf(game).some((group) => group.id === id)) openGroup();
  async function join(name) {
    if (name.trim() && name !== profile().name) await changeProfile({ name });
    await api.joinGroup(id, invite);
    openGroup();
  }
  const form = {
    id: "nickname",
    label: t("form.name"),
    value: nickname(),
    required: false,
    button: t("join.accept"),
    hint: t("join.hint"),
  };
  const about = t("join.about", { title: titleOf(listing) });
  return h(
    "div.stack.narrow",
    h("div", h("h1", t("join.title")), h("p.muted", about)),
    h("section.card", nameForm(form, join)),
  );
}
