// Guess the Club: a team sheet that fills up.

import { h } from "../parts/dom.js";
import { flag } from "../parts/flag.js";
import { icon, ICONS } from "../parts/icons.js";
import { POSITIONS } from "./positions.js";

function clues({ play, isNews }) {
  const { players } = play.clues;
  const member = ({ name, nation, position }, index) =>
    h(
      "li",
      { class: isNews && index === players.length - 1 && "new" },
      flag(nation?.code),
      h(
        "div",
        h("b", name),
        h("p.small", [POSITIONS[position], nation?.name].filter(Boolean).join(" · ")),
      ),
    );
  return h("section.card", h("h2.eyebrow", "From the squad"), h("ol.squad", players.map(member)));
}

function feedback({ correct, feedback: { league, same_league: isSame } }) {
  if (correct) return null;
  const text = `${isSame ? "Right" : "Wrong"} league${league ? `: ${league}` : ""}`;
  return h(`span.tag.${isSame ? "near" : "wrong"}`, icon(isSame ? ICONS.tick : ICONS.cross), text);
}

export default {
  icon: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zM12 3v18M4 11h16",
  hue: 255,
  teaser: "One squad, a name at a time",
  prompt: () => "Which club is it?",
  clues,
  feedback,
};
