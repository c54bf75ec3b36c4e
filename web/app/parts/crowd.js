// How everybody scored, as a bar chart with the player's own bar named.

import { h, unseen } from "./dom.js";
import { figure, percent, t } from "./wording.js";

const MOST_BARS = 9;
const BANDS = 5;

export function crowdChart({ crowd, score, ranked }, maxScore) {
  const bars =
    crowd.scores.length > MOST_BARS ? banded(crowd.scores, maxScore) : exact(crowd.scores);
  const longest = Math.max(...bars.map((bar) => bar.players));
  const row = ({ from, to, players }) => {
    const isOwn = ranked && from <= score && score <= to;
    const points = t("figure.points", { count: to });
    return h(
      "li",
      { class: isOwn && "own", "--length": players / longest },
      h("span", from === to ? from : `${from}–${to}`, unseen(` ${points}:`)),
      h("span.bar"),
      h(
        "span",
        figure(players),
        unseen(` ${t("figure.players", { count: players })}`),
        isOwn && h("b", ` · ${t("crowd.you")}`),
      ),
    );
  };
  const hasOthers = crowd.beaten !== null;
  return h(
    "section.card",
    h("h2", t("crowd.title")),
    h("p.muted", hasOthers ? comparison(crowd) : alone(ranked)),
    hasOthers && h("ol.bars", bars.map(row)),
  );
}

function comparison({ players, won, beaten }) {
  const solved = won ? `, ${t("crowd.solved", { share: percent(won / players) })}` : "";
  const ahead = beaten ? ` ${t("crowd.beaten", { share: percent(beaten) })}` : "";
  return `${t("count.players", { count: players })}${solved}.${ahead}`;
}

function alone(ranked) {
  return ranked ? t("crowd.first") : t("crowd.none");
}

function exact(scores) {
  return scores.map(({ score, players }) => ({ from: score, to: score, players }));
}

function banded(scores, maxScore) {
  const width = Math.ceil(maxScore / BANDS);
  const band = (_, index) => {
    const [from, to] = [index ? index * width + 1 : 0, Math.min((index + 1) * width, maxScore)];
    const within = scores.filter(({ score }) => from <= score && score <= to);
    return { from, to, players: within.reduce((sum, each) => sum + each.players, 0) };
  };
  return Array.from({ length: BANDS }, band).reverse();
}
