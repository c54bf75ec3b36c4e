// What stands above a daily puzzle or an endless round.

import { h } from "./dom.js";
import { icon, ICONS } from "./icons.js";
import { t } from "./wording.js";

export function playHead(back, title, aside) {
  const attributes = { href: back, "aria-label": t("play.back") };
  return h("div.play-head", h("a.back", attributes, icon(ICONS.back)), h("h1", title), aside);
}

export function howToPlay(rules, note) {
  const summary = h("summary", t("play.rules"), note && h("span.small", ` · ${note}`));
  return h("details.rules", summary, h("p", rules));
}
