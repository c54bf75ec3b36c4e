// What stands above a daily puzzle or an endless round.

import { h } from "./dom.js";
import { icon, ICONS } from "./icons.js";

export function playHead(back, title, aside) {
  const attributes = { href: back, "aria-label": "All puzzles" };
  return h("div.play-head", h("a.back", attributes, icon(ICONS.back)), h("h1", title), aside);
}

export function howToPlay(rules, note) {
  const summary = h("summary", "How to play", note && h("span.small", ` · ${note}`));
  return h("details.rules", summary, h("p", rules));
}
