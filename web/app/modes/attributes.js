// A game from a sheet: the puzzle's own columns say what its tiles are.

import { h } from "../parts/dom.js";
import { factCard } from "../parts/facts.js";
import { figure } from "../parts/wording.js";
import { legend, tiles } from "./tiles.js";

const labelOf = ({ label, name }) =>
  label ?? name.replaceAll("_", " ").replace(/^./u, (first) => first.toUpperCase());

function wording(value) {
  if (Array.isArray(value)) return value.join(", ");
  // A year takes no comma.
  const isLarge = typeof value === "number" && Math.abs(value) >= 10_000;
  return isLarge ? figure(value) : value?.toString();
}

function clues({ play: { clues: { columns }, solution, turns } }) {
  const fact = (column) => ({ label: labelOf(column), value: wording(solution.facts[column.name]) });
  if (solution) return factCard("The facts", columns.map(fact));
  const named = (each) => labelOf(each) + (each.near ? ` (near: within ${figure(each.near)})` : "");
  return (
    !turns.length &&
    legend(
      "Start with any guess. Tiles will show how close you are.",
      h("p.small", columns.map(named).join(" · ")),
    )
  );
}

function feedback({ feedback: told }, { clues: { columns } }) {
  const compared = columns.map((column) => ({ ...told.tiles[column.name], label: labelOf(column) }));
  return tiles(compared.map((tile) => ({ ...tile, text: wording(tile.value) })));
}

export default {
  icon: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13.5 17l2.5 2.5 4-6",
  hue: 200,
  teaser: "Close in on it, fact by fact",
  prompt: () => "What is the answer?",
  backdrop: "plain",
  isTimeless: true,
  clues,
  feedback,
};
