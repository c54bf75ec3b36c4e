// Says what is stored about the player, and erases it.

import { erasePlayer } from "../data/identity.js";
import { attempts } from "./attempt.js";
import { h } from "./dom.js";
import { t } from "./wording.js";

const STORED = ["plays", "names", "reports"];

export function privacyCard() {
  const { problem, attempt } = attempts();
  const onclick = attempt(async () => {
    if (!confirm(t("privacy.confirm"))) return;
    await erasePlayer();
    location.reload();
  });
  return h(
    "section.card",
    h("h2", t("privacy.title")),
    h("p.muted", t("privacy.about")),
    h(
      "ul.stored",
      STORED.map((what) => h("li", t(`stored.${what}`))),
    ),
    h("p.muted", t("privacy.what-stays")),
    h("div.actions", h("button.button.outline", { onclick }, t("privacy.erase"))),
    problem,
  );
}
