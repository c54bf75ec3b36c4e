// The part of a puzzle's screen that changes with each turn.

import { dismissRefusal, lastRefusal, submit, waitingMove } from "../data/outbox.js";
import { knownPlay } from "../data/plays.js";
import { hasEnded, resultOf } from "../data/results.js";
import { announce, fill, h, live, watch } from "./dom.js";
import { guessBox } from "./guess-box.js";
import { moveStatus } from "./move-status.js";
import { resultCard, resultDetails } from "./result.js";
import { turnList, turnMeter } from "./turns.js";

export function playArea(context, first, puzzle, view) {
  const { day, signal } = context;
  const id = first.puzzle;
  let play = first;
  let slot;

  const [result, clues, turns, details, meter] = Array.from({ length: 5 }, () => h("div.stack"));
  const box = guessBox(puzzle.catalogue, (move, label) => take({ ...move, slot }, label));
  const status = h("div.stack", { role: "status" });
  const controls = h("div.controls", status, meter, box.form);
  const giveUp = h("button.quiet", { onclick: concede }, "Give up");
  const area = h("div.play-area", result, clues, h("div.stack.side", controls, details, turns, giveUp));
  clues.classList.add("clues");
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
    fill(result, hasEnded(play) && resultCard(context, play, puzzle, view));
    if (hasEnded(play) && !details.firstChild) fill(details, resultDetails(day, play, puzzle));
    if (isNews) tellNews();
  }

  function tellNews() {
    area.closest(".play")?.querySelector(".rules").removeAttribute("open");
    if (hasEnded(play)) {
      scrollTo(0, 0);
      return result.querySelector(".outcome").focus({ preventScroll: true });
    }
    const news = [...turns.querySelectorAll(".new"), ...clues.querySelectorAll(".new")];
    announce([...news, box.label].map((each) => each.innerText).join(". "));
  }

  function drawStatus(state) {
    box.button.ariaDisabled = giveUp.ariaDisabled = String(Boolean(state.waiting));
    return moveStatus(state, (move, label) => take(move, label) && box.input.focus());
  }

  const earlier = resultOf(day.game, id);
  const hasExpired = () => hasEnded(earlier) && knownPlay(id)?.status === "playing";
  const earlierScore = (isShown) =>
    isShown && h("p.notice", `You scored ${earlier.score} at this one before, and that stands.`);

  watch(() => knownPlay(id) ?? first, draw, signal);
  live(status, () => ({ waiting: waitingMove(id), refusal: lastRefusal(id) }), drawStatus, signal);
  return [live(h("div.stack"), hasExpired, earlierScore, signal), area];
}
