// Football Grid: pick a cell, then name a player for it.

import { h } from "../parts/dom.js";
import { flag } from "../parts/flag.js";
import { crossing, GRID_VIEW, playerGrid } from "./crossings.js";

const ANSWERS_SHOWN = 30;

const names = (play, slot = 0) => crossing(play, slot, "name");

function heading(clue) {
  const [before] = clue.label.split(clue.name);
  return [clue.kind === "nation" ? flag(clue.id) : before !== "" && h("small", before), clue.name];
}

function answers(play) {
  const list = (players, slot) => {
    const more = players.length - ANSWERS_SHOWN;
    const shown = players.slice(0, ANSWERS_SHOWN).map((each) => each.name);
    const text = shown.join(", ") + (more > 0 ? ` and ${more} more` : "");
    return [h("dt", names(play, slot)), h("dd", text)];
  };
  const cells = h("dl", play.solution.cells.map(list));
  return h("details.card.answers", h("summary", "Who else fits?"), cells);
}

function clues(state) {
  const { solution } = state.play;
  const answer = (name) => h("b", name);
  const missed = (slot) => [h("small", "Could be"), solution.cells[slot][0].name];
  return [playerGrid(state, { heading, answer, missed }), solution && answers(state.play)];
}

export default {
  ...GRID_VIEW,
  icon: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  hue: 200,
  teaser: "Nine cells, nine players",
  prompt: names,
  clues,
  feedback: (turn, play) => h("span.small", names(play, turn.slot)),
};
