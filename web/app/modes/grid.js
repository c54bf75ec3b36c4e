// Football Grid: pick a cell, then name a player for it.

import { h } from "../parts/dom.js";
import { fitted } from "../parts/fitting.js";
import { flag } from "../parts/flag.js";
import { crossing, GRID_VIEW, playerGrid } from "./crossings.js";
import { distinctExamples } from "./examples.js";
import { closedBy } from "./slots.js";

const ANSWERS_SHOWN = 30;

const names = (play, slot = 0) => crossing(play, slot, "name");

function heading(clue) {
  if (clue.kind === "nation") return [flag(clue.id), fitted(clue.name)];
  const [before, after] = clue.label.split(clue.name).map((words) => words && h("small", words));
  return [before, fitted(clue.name), after];
}

function answers(play) {
  const list = (players, slot) => {
    const shown = players.slice(0, ANSWERS_SHOWN).map((each) => each.name);
    const more = (play.solution.counts?.[slot] ?? players.length) - shown.length;
    const text = shown.join(", ") + (more > 0 ? ` and ${more} more` : "");
    return [h("dt", names(play, slot)), h("dd", text)];
  };
  const cells = h("dl", play.solution.cells.map(list));
  return h("details.card.answers", h("summary", "Who else fits?"), cells);
}

/** For each cell that was left empty, somebody new to this play and to the board. */
function examples(play) {
  const { cells, example = [] } = play.solution;
  const isNew = (player) => player && !play.turns.some((turn) => turn.id === player.id);
  const empty = [...cells.keys()].filter((slot) => !closedBy(play, slot)?.correct);
  const candidates = (slot) => [slot, [example[slot], ...cells[slot]].filter(isNew)];
  return distinctExamples(new Map(empty.map(candidates)));
}

function clues(state) {
  const { play } = state;
  const others = play.solution && examples(play);
  const answer = ({ name }) => h("b", fitted(name));
  const missed = (slot) =>
    others.has(slot) ? [h("small", "Could be"), fitted(others.get(slot).name)] : "Nobody left";
  return [playerGrid(state, { heading, answer, missed }), play.solution && answers(play)];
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
