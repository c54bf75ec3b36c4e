// Nine Words: pick a cell, then type a word whose spelling fits both its clues.

import { h, unseen } from "../parts/dom.js";
import { fitted } from "../parts/fitting.js";
import { icon, ICONS } from "../parts/icons.js";
import { cluesAt, crossing, GRID_VIEW, gridTable, playerGrid } from "./crossings.js";

const ASIDE = / \((.*)\)/g;

function rarity(points, { clues: { rarities = {} } }) {
  return Object.keys(rarities).find((name) => rarities[name] === points);
}

function word(text, points, play) {
  return [h("b.word", fitted(text)), h("small.rarity", rarity(points, play))];
}

/** The letters of `Ends with LY` stand out, and an aside in brackets stands back. */
function heading({ label }) {
  const [, lead, letters] = label.match(/^(.* )([A-Z]+)$/) ?? [];
  if (letters) return [h("small", lead), h("span.letters", letters)];
  const [rule, aside] = label.split(ASIDE);
  return [fitted(rule), aside && h("small", aside)];
}

function bestWords(play) {
  const { solution } = play;
  const cell = (slot) => {
    const best = solution.best[slot];
    return h("div.cell.best", word(best.word, best.points, play), h("small", `+${best.points}`));
  };
  return h(
    "section.stack.best-words",
    h("div", h("h2", "The best words"), h("p.small", "Others may score as much, but none more.")),
    gridTable(solution, heading, cell),
  );
}

function clues(state) {
  const missed = () => [icon(ICONS.pass), unseen("Empty")];
  const answer = ({ name, points }) => word(name, points, state.play);
  const own = playerGrid(state, { heading, answer, missed });
  return [own, state.play.solution && bestWords(state.play)];
}

function feedback({ slot, feedback: told }, play) {
  if (!told) return null;
  const [row, column] = cluesAt(play, slot);
  const failed = [!told.fits_row && row, !told.fits_column && column].filter(Boolean);
  return h("span.misfit", `does not fit ${failed.map(({ label }) => `“${label}”`).join(" or ")}`);
}

export default {
  ...GRID_VIEW,
  icon: "M3 18L8 6l5 12M5 14h6M21 12v6M21 15a3 3 0 1 1-6 0 3 3 0 0 1 6 0z",
  hue: 305,
  backdrop: "squares",
  teaser: "Rarer words score more",
  placeholder: "Type a word",
  isScoreOnly: true,
  isTimeless: true,
  prompt: (play, slot = 0) => crossing(play, slot).replace(ASIDE, ""),
  clues,
  feedback,
  worth: rarity,
};
