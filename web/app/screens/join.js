// Where an invite's link leads.

import { api } from "../data/api.js";
import { changeProfile, groupsOf, nickname, profile, refreshProfile } from "../data/profile.js";
import { h } from "../parts/dom.js";
import { nameForm } from "../parts/name-form.js";
import { link } from "../routes.js";

export async function joinScreen({ game: { game, title }, route: { id, detail: invite = "" } }) {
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
    label: "Your name",
    value: nickname(),
    required: false,
    button: "Join",
    hint: "The group will see your name and your scores. You need no account.",
  };
  return h(
    "div.stack.narrow",
    h("div", h("h1", "You are invited"), h("p.muted", `Friends of yours play ${title} every day.`)),
    h("section.card", nameForm(form, join)),
  );
}
