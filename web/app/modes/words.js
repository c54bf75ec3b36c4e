// Nine Words: pick a cell, then type a word whose spelling fits both its clues.

import { h, unseen } from "../parts/dom.js";
import { icon, ICONS } from "../parts/icons.js";
import { cluesAt, crossing, GRID_VIEW, gridTable, playerGrid } from "./crossings.js";

const LONGEST_UNBROKEN = 10;
const ASIDE = / \((.*)\)/g;

/** M and W take more room. A long word that must break does so in its middle. */
function word(text) {
  const width = text.length + text.replace(/[^mw]/g, "").length / 2;
  const half = Math.ceil(text.length / 2);
  const halves = `${text.slice(0, half)}\u00ad${text.slice(half)}`;
  return h("b.word", { "--letters": width }, width > LONGEST_UNBROKEN ? halves : text);
}

/** The letters of `Ends with LY` stand out, and an aside in brackets stands back. */
function heading({ label }) {
  const [, lead, letters] = label.match(/^(.* )([A-Z]+)$/) ?? [];
  if (letters) return [h("small", lead), h("span.letters", letters)];
  const [rule, aside] = label.split(ASIDE);
  return [rule, aside && h("small", aside)];
}

function bestWords({ solution }) {
  const cell = (slot) => {
    const best = solution.best[slot];
    return h("div.cell.best", word(best.word), h("small", `+${best.points}`));
  };
  return h(
    "section.stack.best-words",
    h("div", h("h2", "The best words"), h("p.small", "Others may score as much, but none more.")),
    gridTable(solution, heading, cell),
  );
}

function clues(state) {
  const missed = () => [icon(ICONS.pass), unseen("Empty")];
  const own = playerGrid(state, { heading, answer: word, missed });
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
  canReroll: true,
  prompt: (play, slot = 0) => crossing(play, slot).replace(ASIDE, ""),
  clues,
  feedback,
};
