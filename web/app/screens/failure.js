import { KickoffError } from "../client.js";
import { h } from "../parts/dom.js";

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
  const cause = error.retryable ? error.message : "Something went wrong.";
  const again = h("button.button", { onclick: retry }, "Try again");
  return page("Play is held up", `${cause} Your progress is safe.`, again);
}

function page(title, explanation, action) {
  return h("div.card.empty.narrow", h("h1", title), h("p.muted", explanation), action);
}
