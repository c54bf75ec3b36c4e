// Says what is stored about the player, and erases it.

import { erasePlayer } from "../data/identity.js";
import { attempts } from "./attempt.js";
import { h } from "./dom.js";

const STORED = [
  "Your guesses, for 90 days, and your daily scores.",
  "The name that you give, your groups, and your places on the boards if you join them.",
  "Answers that you report, for 30 days, and where to send a reminder if you ask for one.",
];
const WARNING =
  "Erase your name, plays, results and streaks, and leave all boards and groups? " +
  "This cannot be undone.";

export function privacyCard() {
  const { problem, attempt } = attempts();
  const onclick = attempt(async () => {
    if (!confirm(WARNING)) return;
    await erasePlayer();
    location.reload();
  });
  return h(
    "section.card",
    h("h2", "What we store"),
    h("p.muted", "No e-mail address, cookie or IP address. Under a random number, we keep:"),
    h(
      "ul.stored",
      STORED.map((line) => h("li", line)),
    ),
    h("p.muted", "Erasing leaves only anonymous counts, such as how many solved a puzzle."),
    h("div.actions", h("button.button.outline", { onclick }, "Erase me")),
    problem,
  );
}
