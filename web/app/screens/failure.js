import { KickoffError } from "../client.js";
import { h } from "../parts/dom.js";
import { fullDate } from "../parts/wording.js";
import { link } from "../routes.js";

export const notFound = () => new KickoffError({ code: "not-found" });

export function failureScreen(error, retry, signal) {
  if (error.code === "not-found") {
    const home = h("a.button", { href: "#/" }, "Today's puzzles");
    return page(
      "Nothing to play here",
      "That day has not opened, the game is switched off, or the link is wrong.",
      home,
    );
  }
  addEventListener("online", retry, { signal });
  const cause = error instanceof KickoffError ? error.message : "Something went wrong.";
  const again = h("button.button", { onclick: retry }, "Try again");
  return page("Play is held up", `${cause} Your progress is safe.`, again);
}

/** A game has no days for the time that it was switched off, or that nothing was published. */
export function missingDayScreen({ game, today, route: { date } }) {
  const isDate = new Date(date).toJSON()?.slice(0, 10) === date;
  if (!isDate || date < today.first_date || date >= today.date) throw notFound();
  const archive = link("archive", game.game, date.slice(0, 7));
  return page(
    "No puzzles that day",
    `${game.title} had a break on ${fullDate(date)}.`,
    h("a.button", { href: archive }, "Back to the archive"),
  );
}

function page(title, explanation, action) {
  return h("div.card.empty.narrow", h("h1", title), h("p.muted", explanation), action);
}
