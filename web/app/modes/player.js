// Guess the Player: six tiles for each guess.

import { factCard } from "../parts/facts.js";
import { height } from "../parts/measures.js";
import { fullDate } from "../parts/wording.js";
import { POSITIONS } from "./positions.js";
import { legend, tiles } from "./tiles.js";

const FACTS = {
  nation: "Nation",
  league: "League",
  club: "Club",
  position: "Position",
  age: "Age",
  height: "Height",
};

function wording(fact, { value, died }) {
  if (value === null) return null;
  if (died) return `Died at ${value}`;
  if (fact === "height") return height(value);
  return fact === "position" ? (POSITIONS[value] ?? value) : value;
}

function feedback({ feedback: told }) {
  const tile = ([fact, label]) => ({ ...told[fact], label, text: wording(fact, told[fact]) });
  return tiles(Object.entries(FACTS).map(tile));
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

const INVITATION = "Start with anybody. Six tiles will show how close you are.";

export default {
  icon: "M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21c0-8 16-8 16 0",
  hue: 150,
  teaser: "Close in on him, fact by fact",
  prompt: () => "Who is the mystery player?",
  hasMeasures: true,
  clues: ({ play: { solution, turns } }) =>
    solution?.facts ? profile(solution) : !turns.length && legend(INVITATION),
  feedback,
};
