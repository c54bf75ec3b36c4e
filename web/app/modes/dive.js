// Deep Dive and Shallow Dive: a list of prompts, each closed by one answer or a pass.

import { h } from "../parts/dom.js";
import { count } from "../parts/wording.js";
import { closedBy, crowdShare, filledCount, nextOpen } from "./slots.js";

const TIERS = "Points are model-labelled: a guess at what comes to mind first, not a poll.";

function ownAnswer(play, slot) {
  const turn = closedBy(play, slot);
  if (!turn?.correct) return h("p.muted", turn ? "Passed" : "Not answered");
  const points = h("span.pill.won", `+${turn.points}`);
  return h("p.given", h("b", turn.name), " ", crowdShare(play, slot), " ", points);
}

function bestAnswers({ best, answer_count: all }) {
  const item = ({ name, points }) => h("li.tag.wrong", name, " ", h("b", points));
  return [h("p.small", `Best of ${count(all, "answer")}`), h("ul.chips", best.map(item))];
}

function clues({ play, slot: chosen, chooseSlot }) {
  function prompt({ text }, slot) {
    const number = h("span.depth", slot + 1);
    if (!closedBy(play, slot) && !play.solution) {
      const attributes = {
        "aria-pressed": String(slot === chosen),
        onclick: () => chooseSlot(slot),
      };
      return h("li", h("button.prompt", attributes, number, " ", h("span", text)));
    }
    const best = play.solution && bestAnswers(play.solution.prompts[slot]);
    return h("li.prompt.closed", number, h("div", h("p", text), ownAnswer(play, slot), best));
  }
  return [h("ol.prompts", play.clues.prompts.map(prompt)), play.solution && h("p.small", TIERS)];
}

const DIVE_VIEW = {
  backdrop: "water",
  placeholder: "Type an answer",
  isScoreOnly: true,
  isTimeless: true,
  canPass: true,
  prompt: (play, slot = 0) => play.clues.prompts[slot].text,
  clues,
  nextSlot: (play, slot) => nextOpen(play, play.clues.prompts.length, slot),
  headline: (play) => `${filledCount(play)} of ${play.clues.prompts.length} answered`,
};

export const rare = {
  ...DIVE_VIEW,
  icon: "M3 5c3-3 6 3 9 0s6 3 9 0M12 10v11M7 16l5 5 5-5",
  hue: 255,
  teaser: "Obscure answers score most",
};

export const common = {
  ...DIVE_VIEW,
  icon: "M3 5c3-3 6 3 9 0s6 3 9 0M12 21V10M7 15l5-5 5 5",
  hue: 200,
  teaser: "Obvious answers score most",
};
