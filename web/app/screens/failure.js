import { KickoffError } from "../client.js";
import { h } from "../parts/dom.js";
import { titleOf } from "../parts/names.js";
import { explain, fullDate, t } from "../parts/wording.js";
import { link } from "../routes.js";

export const notFound = () => new KickoffError({ code: "not-found" });

export function failureScreen(error, retry, signal) {
  if (error.code === "not-found") {
    const home = h("a.button", { href: "#/" }, t("day.today"));
    return page(t("missing.title"), t("missing.about"), home);
  }
  addEventListener("online", retry, { signal });
  const cause = error instanceof KickoffError ? explain(error) : t("failure.unknown");
  const again = h("button.button", { onclick: retry }, t("failure.try-again"));
  return page(t("failure.title"), `${cause} ${t("failure.safe")}`, again);
}

/** A game has no days for the time that it was switched off, or that nothing was published. */
export function missingDayScreen({ game, today, route: { date } }) {
  const isDate = new Date(date).toJSON()?.slice(0, 10) === date;
  if (!isDate || date < today.first_date || date >= today.date) throw notFound();
  const archive = link("archive", game.game, date.slice(0, 7));
  return page(
    t("missing.day"),
    t("missing.break", { title: titleOf(game), date: fullDate(date) }),
    h("a.button", { href: archive }, t("missing.back")),
  );
}

function page(title, explanation, action) {
  return h("div.card.empty.narrow", h("h1", title), h("p.muted", explanation), action);
}
