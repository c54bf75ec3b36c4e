// Flag XI: eleven flags on a pitch, attacking upwards.

import { h } from "../parts/dom.js";
import { flag } from "../parts/flag.js";
import { fullDate } from "../parts/wording.js";

function shirt({ nation, name }) {
  return h("li", flag(nation.code), name && h("b", name), h("span", nation.name));
}

function clues({ play, isNews }) {
  const { formation, former } = play.clues;
  const { lines } = play.solution ?? play.clues;
  const named = lines
    .flat()
    .map((each) => each.name)
    .filter(Boolean);
  const line = (shirts, index) =>
    h("ul", { "aria-label": index ? `Line ${index}` : "Goalkeeper" }, shirts.map(shirt));
  return h(
    "section.pitch",
    h("h2", former ? "Former players" : formation),
    h("div.lines", lines.map(line)),
    isNews && h("p.unseen.new", `Named so far: ${named.join(", ")}`),
  );
}

export default {
  icon: "M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0",
  hue: 20,
  teaser: "Eleven flags, one famous side",
  prompt: ({ clues: { former } }) =>
    former ? "Which club did they all play for?" : "Which club lined up like this?",
  endlessRules: "Here the eleven are former players of the club, and from no one match.",
  clues,
  caption: ({ solution }) => solution.match && `${solution.match}, ${fullDate(solution.date)}`,
};
