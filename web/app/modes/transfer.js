// Transfer Trail: a career as a timeline.

import { h } from "../parts/dom.js";
import { fitted } from "../parts/fitting.js";
import { flag } from "../parts/flag.js";
import { count } from "../parts/wording.js";
import { POSITIONS } from "./positions.js";

function years({ joined, left }) {
  return joined === left ? `${joined}` : `${joined}–${left ?? "now"}`;
}

function clues({ play, isNews }) {
  const { position, nation } = { ...play.clues, ...play.solution };
  const { stops, hidden_stops: hidden = 0 } = play.solution ?? play.clues;
  const hasHints = Boolean(position || nation);
  const stop = (each, index) =>
    h(
      "li",
      { class: isNews && !hasHints && index === stops.length - 1 && "new" },
      h("span.years", years(each)),
      h("span.stop", h("b", fitted(each.club)), each.loan && [" ", h("span.tag.wrong", "Loan")]),
    );
  const rest = h("li.ahead", h("span.years"), h("span.stop", count(hidden, "more move")));
  return h(
    "section.card",
    h("h2.eyebrow", "Senior career"),
    h("ol.timeline", stops.map(stop), hidden > 0 && rest),
    hasHints &&
      h(
        "p.chips",
        { class: isNews && "new" },
        position && h("span.tag.wrong", POSITIONS[position]),
        nation && h("span.tag.wrong", flag(nation.code), nation.name),
      ),
  );
}

export default {
  icon: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  hue: 305,
  teaser: "Follow a career, club by club",
  prompt: () => "Whose career is it?",
  endlessRules: "Here he may also have retired.",
  clues,
};
