// Guess the Club: a team sheet that fills up.

import { h } from "../parts/dom.js";
import { factCard, nationFact } from "../parts/facts.js";
import { fitted } from "../parts/fitting.js";
import { flag } from "../parts/flag.js";
import { icon, ICONS } from "../parts/icons.js";
import { POSITIONS } from "./positions.js";

function profile({ league, nation, ground }) {
  return factCard("The club", [
    { label: "League", value: league },
    nationFact("Country", nation),
    { label: "Ground", value: ground },
  ]);
}

function clues({ play: { clues: shown, solution }, isNews }) {
  const players = solution?.players ?? shown.players;
  const member = ({ name, nation, position }, index) =>
    h(
      "li",
      { class: isNews && !solution && index === players.length - 1 && "new" },
      flag(nation?.code),
      h(
        "div",
        h("b", fitted(name)),
        h("p.small", [POSITIONS[position], nation?.name].filter(Boolean).join(" · ")),
      ),
    );
  const heading = shown.former ? "Former players" : "From the squad";
  return [
    solution && profile(solution),
    h("section.card", h("h2.eyebrow", heading), h("ol.squad", players.map(member))),
  ];
}

function feedback({ correct, feedback: { league, same_league: isSame } }, { clues: { former } }) {
  if (correct || former) return null;
  const text = `${isSame ? "Right" : "Wrong"} league${league ? `: ${league}` : ""}`;
  return h(`span.tag.${isSame ? "near" : "wrong"}`, icon(isSame ? ICONS.tick : ICONS.cross), text);
}

export default {
  icon: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zM12 3v18M4 11h16",
  hue: 255,
  teaser: "One squad, a name at a time",
  prompt: () => "Which club is it?",
  endlessRules: "Here the club has left the top flight, and the clues are its former players.",
  clues,
  feedback,
};
