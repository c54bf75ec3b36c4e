// What became of the last move, if it is not in the play: it waits, or it was refused.

import { h } from "./dom.js";
import { reportButton } from "./report-button.js";

const DISPUTABLE = ["unknown-name", "cannot-judge"];

export function moveStatus({ waiting, refusal }, { play, onChoice, onTakeBack }) {
  if (waiting?.hasFailed) {
    return h(
      "div.notice",
      h("p", h("b", waiting.label), " is waiting for the connection, and will count once."),
      h("div.chips", h("button.chip", { onclick: onTakeBack }, "Take it back")),
    );
  }
  if (waiting) return h("p.sending", !waiting.move.pass && "Checking ", `${waiting.label}…`);
  if (!refusal) return null;
  const choice = ({ id, name, detail }) =>
    h(
      "button.chip",
      { onclick: () => onChoice({ id, slot: refusal.move.slot }, name) },
      name,
      detail && [" ", h("small", detail)],
    );
  const typed = refusal.move.guess && h("b", `“${refusal.move.guess}”: `);
  const choices = refusal.choices.length > 0 && h("div.chips", refusal.choices.map(choice));
  return h("div.notice", h("p", typed, refusal.detail), choices, objection(play, refusal));
}

function objection(play, { code, move: { turn, slot, guess }, label }) {
  const report = { turn, slot, text: guess ?? label, refused: true };
  return DISPUTABLE.includes(code) && reportButton(play, report);
}
