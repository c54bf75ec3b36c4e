// Football Grid: pick a cell, then name a player for it.

import { h, unseen } from "../parts/dom.js";
import { flag } from "../parts/flag.js";
import { icon, ICONS } from "../parts/icons.js";
import { count, percent } from "../parts/wording.js";

const ANSWERS_SHOWN = 30;

const filledBy = (play, slot) => play.turns.find((turn) => turn.slot === slot && turn.correct);
const slotsOf = ({ clues }) => [...Array(clues.rows.length * clues.columns.length).keys()];

function crossing({ clues: { rows, columns } }, slot, wording = "name") {
  const pair = [rows[Math.floor(slot / columns.length)], columns[slot % columns.length]];
  return pair.map((clue) => clue[wording]).join(" × ");
}

function heading(clue, scope) {
  const [before] = clue.label.split(clue.name);
  const lead = clue.kind === "nation" ? flag(clue.id) : before && h("small", before);
  return h("th", { scope }, lead || null, clue.name);
}

function cell({ play, slot: chosen, chooseSlot }, slot) {
  const turn = filledBy(play, slot);
  if (turn) {
    const choice =
      play.crowd?.beaten != null && play.crowd.choices.find((each) => each.slot === slot);
    const rarity = choice && h("small", `${percent(choice.share)} chose`);
    return h(
      "div.cell.exact",
      h("b", turn.name),
      h("small", icon(ICONS.tick), `+${turn.points}`),
      rarity,
    );
  }
  if (play.solution)
    return h("div.cell.missed", h("small", "Could be"), play.solution.cells[slot][0].name);
  const attributes = { "aria-pressed": String(slot === chosen), onclick: () => chooseSlot(slot) };
  return h("button.cell", attributes, icon(ICONS.plus), unseen(crossing(play, slot, "label")));
}

function answers(play) {
  const list = (names, slot) => {
    const more = names.length - ANSWERS_SHOWN;
    const shown = names.slice(0, ANSWERS_SHOWN).map((each) => each.name);
    const text = shown.join(", ") + (more > 0 ? ` and ${more} more` : "");
    return [h("dt", crossing(play, slot)), h("dd", text)];
  };
  const cells = h("dl", play.solution.cells.map(list));
  return h("details.card.answers", h("summary", "Who else fits?"), cells);
}

function clues(state) {
  const { rows, columns } = state.play.clues;
  const row = (clue, down) =>
    h(
      "tr",
      heading(clue, "row"),
      columns.map((_, across) => h("td", cell(state, down * columns.length + across))),
    );
  const head = h(
    "thead",
    h(
      "tr",
      h("td"),
      columns.map((clue) => heading(clue, "col")),
    ),
  );
  return [
    h("table.grid", head, h("tbody", rows.map(row))),
    state.play.solution && answers(state.play),
  ];
}

function nextSlot(play, slot = 0) {
  const open = slotsOf(play).filter((each) => !filledBy(play, each));
  return open.find((each) => each >= slot) ?? open[0];
}

export default {
  icon: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  hue: 200,
  teaser: "Nine cells, nine players",
  prompt: (play, slot = 0) => crossing(play, slot),
  clues,
  nextSlot,
  feedback: (turn, play) => h("span.small", crossing(play, turn.slot)),
  headline: (play) => `${count(play.turns.filter((turn) => turn.correct).length, "cell")} filled`,
};
