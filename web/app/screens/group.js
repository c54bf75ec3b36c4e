// One group's table, its invite, and what its owner can change.

import { allowing, api } from "../data/api.js";
import { changeProfile, profile, refreshProfile } from "../data/profile.js";
import { onReturn } from "../data/triggers.js";
import { attempts } from "../parts/attempt.js";
import { h } from "../parts/dom.js";
import { tabs } from "../parts/menu.js";
import { nameForm } from "../parts/name-form.js";
import { placeRow, placesTable } from "../parts/places.js";
import { shareButton } from "../parts/share.js";
import { count, dayName, monthName } from "../parts/wording.js";
import { link } from "../routes.js";

const PERIODS = new Map([
  ["day", { title: "Today", caption: dayName }],
  ["week", { title: "Week", caption: (first) => `From ${dayName(first)}` }],
  ["month", { title: "Month", caption: monthName }],
]);

export async function groupScreen({ game, today, route, signal, redraw }) {
  const period = PERIODS.has(route.detail) ? route.detail : "day";
  const [group] = await Promise.all([
    api.group(route.id, period, today.date).catch(allowing("not-found")),
    refreshProfile(),
  ]);
  if (!group) return outsider(game);
  onReturn(() => document.activeElement.matches("input") || redraw(), signal);
  const tab = ([name, { title }]) => [link("group", game.game, group.id, name), title, name === period];
  const row = (member) => placeRow({ ...member, note: noteOn(member, period, game) });
  const ownName = {
    id: "nickname",
    label: "What should your friends call you?",
    button: "Save",
  };
  return h(
    "div.stack.narrow",
    h("div", h("h1", h("bdi", group.name)), h("p.muted", count(group.members, "member"))),
    !profile().name &&
      h(
        "section.card",
        nameForm(ownName, (name) => changeProfile({ name }).then(redraw)),
      ),
    tabs("Periods", [...PERIODS].map(tab)),
    group.last_week.length > 0 && lastWeek(group.last_week),
    h(
      "div.card",
      placesTable(PERIODS.get(period).caption(group.first), h("tbody", group.rows.map(row))),
    ),
    invitation(group, game),
    settings(group, redraw),
  );
}

function noteOn({ days, modes }, period, game) {
  if (period !== "day") return count(days, "day");
  if (!days) return "Yet to play";
  const titleOf = (mode) => game.modes.find((each) => each.mode === mode)?.title ?? mode;
  return modes.map(({ mode, score }) => [h("span", `${titleOf(mode)} `, h("b", score)), " "]);
}

function lastWeek(winners) {
  const names = winners.map(({ name }, index) => [index > 0 && " and ", h("b", h("bdi", name))]);
  return h("div.notice.good", h("p", names, ` won last week with ${count(winners[0].score, "point")}.`));
}

function invitation({ id, name, invite }, { game, title }) {
  const text = `Play ${title} with ${name}:`;
  return h(
    "section.card",
    h("p.muted", "Anybody with the link can join, and see this table."),
    h("div.actions", shareButton("Invite friends", text, link("join", game, id, invite))),
  );
}

function settings(group, redraw) {
  const { id, game, name } = group;
  const { problem, attempt } = attempts();
  const asking = (label, question, action) =>
    h("button.chip", { onclick: attempt(() => confirm(question) && action()) }, label);
  const removal = ({ member, name }) =>
    asking(`Remove ${name}`, `Remove ${name}? The invite link changes too.`, () =>
      api.removeMember(id, member).then(redraw),
    );
  const renewal = asking("Renew the link", "The old link will stop working. Go on?", () =>
    api.putGroup(id, { name, game, revoke: group.invite }).then(redraw),
  );
  const leaving = asking("Leave the group", `Leave ${name}?`, async () => {
    await api.leaveGroup(id);
    location.hash = link("friends", game);
  });
  const renaming = { id: "group-name", label: "The group's name", value: name, button: "Rename" };
  return h(
    "details.card.group-settings",
    h("summary", "Settings"),
    h(
      "div.stack",
      group.is_owner && [
        nameForm(renaming, (name) => api.putGroup(id, { name, game }).then(redraw)),
        h("div.chips", group.rows.filter((member) => !member.you).map(removal)),
      ],
      h("div.chips", group.is_owner && renewal, leaving),
      problem,
    ),
  );
}

function outsider({ game }) {
  return h(
    "div.card.empty.narrow",
    h("h1", "Members only"),
    h("p.muted", "You are not in this group. Ask one of its members for the invite link."),
    h("a.button", { href: link("friends", game) }, "Your groups"),
  );
}
