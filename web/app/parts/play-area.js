// The part of a puzzle's screen that changes with each turn.

import { dismissRefusal, lastRefusal, submit, waitingMove } from "../data/outbox.js";
import { knownPlay } from "../data/plays.js";
import { hasEnded } from "../data/results.js";
import { crowdChart } from "./crowd.js";
import { announce, fill, h, live, watch } from "./dom.js";
import { guessBox } from "./guess-box.js";
import { moveStatus } from "./move-status.js";
import { boardOffer, resultCard } from "./result.js";
import { turnList, turnMeter } from "./turns.js";

export function playArea(context, first, puzzle, view) {
  const { day, signal } = context;
  const id = first.puzzle;
  let play = first;
  let slot;

  const [result, turns, meter, board, crowd] = Array.from({ length: 5 }, () => h("div.stack"));
  const clues = h("div.stack.clues");
  const details = h("div.stack.details", board, crowd);
  const box = guessBox(puzzle.catalogue, (move, label) => take({ ...move, slot }, label));
  const status = h("div.stack", { role: "status" });
  const controls = h("div.controls", status, meter, box.form);
  const giveUp = h("button.quiet", { onclick: concede }, "Give up");
  const side = h("div.stack.side", controls, details, turns, giveUp);
  box.input.addEventListener("input", () => dismissRefusal(id));

  function take(move, label) {
    if (waitingMove(id)) return false;
    submit(play, move, label);
    return true;
  }

  function concede() {
    if (confirm("Give up and see the answer?")) take({ pass: true }, "Giving up");
  }

  function chooseSlot(chosen) {
    slot = chosen;
    drawClues(false);
    box.input.focus();
  }

  function drawClues(isNews) {
    fill(clues, view.clues?.({ play, slot, chooseSlot, isNews }));
    const of = puzzle.max_turns ? ` of ${puzzle.max_turns}` : "";
    const prompt = h("b", view.prompt(play, slot));
    fill(box.label, prompt, " ", h("span.unseen", `Guess ${play.turns.length + 1}${of}`));
  }

  function draw(latest) {
    const firstNew = play.turns.length + 1;
    const isNews = latest.turns.length >= firstNew;
    play = latest;
    slot = hasEnded(play) ? undefined : view.nextSlot?.(play, slot);
    drawClues(isNews);
    fill(turns, turnList(play, view, firstNew));
    fill(meter, turnMeter(play, puzzle.max_turns));
    controls.hidden = giveUp.hidden = hasEnded(play);
    details.hidden = !hasEnded(play);
    if (hasEnded(play)) drawEnding();
    if (isNews) tellNews();
  }

  function drawEnding() {
    fill(result, resultCard(context, play, puzzle, view));
    fill(crowd, crowdChart(play, puzzle.max_score));
    // Drawn once, so that a name is not wiped while it is being typed.
    if (play.ranked && !board.firstChild) fill(board, boardOffer(day, play.mode));
  }

  function tellNews() {
    if (hasEnded(play)) {
      scrollTo(0, 0);
      return result.querySelector(".outcome").focus({ preventScroll: true });
    }
    const news = [...turns.querySelectorAll(".new"), ...clues.querySelectorAll(".new")];
    if (!view.nextSlot) news[0].scrollIntoView({ block: "nearest" });
    announce([...news, box.label].map((each) => each.innerText).join(". "));
  }

  function drawStatus(state) {
    box.button.ariaDisabled = giveUp.ariaDisabled = String(Boolean(state.waiting));
    return moveStatus(state, (move, label) => take(move, label) && box.input.focus());
  }

  watch(() => knownPlay(id) ?? first, draw, signal);
  live(status, () => ({ waiting: waitingMove(id), refusal: lastRefusal(id) }), drawStatus, signal);
  return h("div.play-area", result, clues, side);
}
