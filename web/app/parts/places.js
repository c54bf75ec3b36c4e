// A table of ranks, names and scores, for a public board or a group.

import { h } from "./dom.js";
import { figure, t } from "./wording.js";

export function placesTable(caption, ...bodies) {
  const heads = ["rank", "name", "score"].map((name) =>
    h("th", { scope: "col" }, t(`column.${name}`)),
  );
  return h("table.board", h("caption", caption), h("thead", h("tr", heads)), bodies);
}

export function placeRow({ rank, name, score, you, note }) {
  return h(
    "tr",
    { class: you && "own" },
    h("td", h("span.rank", { "data-rank": rank }, figure(rank))),
    h(
      "th",
      { scope: "row" },
      h("bdi", name),
      you && [" ", h("span.pill.open", t("board.you"))],
      note && h("span.small.note", note),
    ),
    h("td", figure(score)),
  );
}
