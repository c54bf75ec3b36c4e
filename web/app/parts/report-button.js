// "I was right": tells the people who keep the data about a refused or wrong answer.

import { api } from "../data/api.js";
import { attempts } from "./attempt.js";
import { announce, fill, h } from "./dom.js";

const THANKS = "Reported. Thank you.";

const sent = new Set();

/** Endless rounds have no puzzle to report on. */
export function reportButton({ puzzle }, report) {
  if (!puzzle) return null;
  const identity = JSON.stringify([puzzle, report]);
  const { problem, attempt } = attempts();
  const onclick = attempt(async () => {
    await api.report(puzzle, report);
    sent.add(identity);
    fill(place, THANKS);
    announce(THANKS);
  });
  const button = h("button.quiet", { type: "button", onclick }, "I was right");
  const place = h("div.report.small", sent.has(identity) ? THANKS : [button, problem]);
  return place;
}
