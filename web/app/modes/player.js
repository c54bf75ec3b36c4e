// Guess the Player: six tiles for each guess.

import { h, unseen } from "../parts/dom.js";
import { factCard } from "../parts/facts.js";
import { fitted } from "../parts/fitting.js";
import { flag } from "../parts/flag.js";
import { icon, ICONS } from "../parts/icons.js";
import { height } from "../parts/measures.js";
import { fullDate } from "../parts/wording.js";
import { POSITIONS } from "./positions.js";

const FACTS = {
  nation: "Nation",
  league: "League",
  club: "Club",
  position: "Position",
  age: "Age",
  height: "Height",
};
const MARKS = { exact: ICONS.tick, near: ICONS.near, wrong: ICONS.cross, unknown: ICONS.unknown };
const ARROWS = { higher: ICONS.up, lower: ICONS.down };

function wording(fact, value) {
  if (value === null) return "Unknown";
  if (fact === "height") return height(value);
  return fact === "position" ? (POSITIONS[value] ?? value) : value;
}

function tile([fact, label], { value, match, direction, flag: code, died }, order) {
  const text = died && value !== null ? `Died at ${value}` : wording(fact, value);
  return h(
    `li.tile.${match}`,
    { "--order": order },
    h("span.label", label, icon(MARKS[match])),
    h("span.value", fitted(text, code && flag(code)), direction && icon(ARROWS[direction])),
    unseen(direction ? `${match}, the answer is ${direction}` : match),
  );
}

/** The notes are what a near tile was measured by. */
function profile({ facts, age, line, former_clubs: formerClubs }) {
  return factCard("His facts", [
    { label: "Nation", value: facts.nation, flag: facts.flag, note: facts.confederation },
    { label: "League", value: facts.league },
    { label: "Club", value: facts.club, note: listed("Formerly", formerClubs) },
    { label: "Position", value: POSITIONS[facts.position], note: line && `Line: ${line}` },
    { label: "Age", value: age, note: facts.born && `Born ${fullDate(facts.born)}` },
    { label: "Height", value: facts.height && height(facts.height) },
  ]);
}

const listed = (lead, names) => names.length > 0 && `${lead} ${names.join(", ")}`;

function legend() {
  const key = (match, text) => h(`li.tile.${match}`, h("span.value", icon(MARKS[match]), text));
  const keys = [key("exact", "Exact"), key("near", "Near"), key("wrong", "Wrong")];
  return h(
    "div.card.empty",
    h("span.badge", icon(ICONS.unknown)),
    h("p", "Start with anybody. Six tiles will show how close you are."),
    h("ul.legend", keys),
  );
}

export default {
  icon: "M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21c0-8 16-8 16 0",
  hue: 150,
  teaser: "Close in on him, fact by fact",
  prompt: () => "Who is the mystery player?",
  hasMeasures: true,
  clues: ({ play: { solution, turns } }) =>
    solution?.facts ? profile(solution) : !turns.length && legend(),
  feedback: ({ feedback }) =>
    h(
      "ul.tiles",
      Object.entries(FACTS).map((fact, order) => tile(fact, feedback[fact[0]], order)),
    ),
};
