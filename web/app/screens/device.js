// Where a link from the player's other device leads.

import { api } from "../data/api.js";
import { becomePlayer, hasPlayed } from "../data/identity.js";
import { attempts } from "../parts/attempt.js";
import { TAKEOVER } from "../parts/backup-card.js";
import { h } from "../parts/dom.js";
import { link } from "../routes.js";

export function deviceScreen({ game: { game }, route }) {
  const { problem, attempt } = attempts();
  const onclick = attempt(async () => {
    if (hasPlayed() && !confirm(TAKEOVER)) return;
    becomePlayer((await api.claimLink(route.id)).token);
    location.replace(link("stats", game));
  });
  return h(
    "div.card.empty.narrow",
    h("h1", "Play here too"),
    h("p.muted", "This device gets the streak, name and groups of the one that made the link."),
    h("p.muted", "Go on only if you made it yourself."),
    h("button.button", { onclick }, "Link this device"),
    problem,
  );
}
