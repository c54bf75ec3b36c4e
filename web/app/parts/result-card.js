// The outcome and the score of a play or an endless round.

import { h } from "./dom.js";
import { fitted } from "./fitting.js";
import { shareButton } from "./share.js";
import { figure } from "./wording.js";

export function resultCard(play, maxScore, view, { note, next }) {
  const unsolved = view.headline ? "Full time" : "The answer was";
  const outcome = { won: `Solved in ${play.turns.length}`, lost: unsolved, finished: "Finished" }[
    play.status
  ];
  const headline = view.headline?.(play) ?? play.solution.name;
  const caption = view.caption?.(play);
  return h(
    "section.result.turf",
    h(
      "div.outcome",
      { tabindex: -1 },
      h("div", h("p.eyebrow", outcome), h("h2", fitted(headline)), caption && h("p", caption)),
      h("p.score", h("b", figure(play.score)), ` of ${figure(maxScore)}`),
    ),
    note && h("p.streak", note),
    h("div.actions", next, shareButton("Share", play.share)),
  );
}
