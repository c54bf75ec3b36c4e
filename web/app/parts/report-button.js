// "I was right": tells the people who keep the data about a refused or wrong answer.

import { api } from "../data/api.js";
import { attempts } from "./attempt.js";
import { announce, fill, h } from "./dom.js";
import { t } from "./wording.js";

const sent = new Set();

/** Endless rounds have no puzzle to report on. */
export function reportButton({ puzzle }, report) {
  if (!puzzle) return null;
  const identity = JSON.stringify([puzzle, report]);
  const thanks = t("report.thanks");
  const { problem, attempt } = attempts();
  const onclick = attempt(async () => {
    await api.report(puzzle, report);
    sent.add(identity);
    fill(place, thanks);
    announce(thanks);
  });
  const button = h("button.quiet", { type: "button", onclick }, t("report.send"));
  const place = h("div.report.small", sent.has(identity) ? thanks : [button, problem]);
  return place;
}
