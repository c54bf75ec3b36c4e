// Past days as a calendar, a month at a time.

import { isLocal } from "../data/days.js";
import { hasEnded, resultsOf, totalScore } from "../data/results.js";
import { h, unseen } from "../parts/dom.js";
import { icon, ICONS } from "../parts/icons.js";
import { live } from "../parts/live.js";
import { dayName, monthName } from "../parts/wording.js";
import { link } from "../routes.js";
import { notFound } from "./failure.js";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

const monthOf = (date) => date.slice(0, 7);

/** `month` is YYYY-MM. Days and months beyond its own carry over. */
function dateIn(month, day, monthsLater = 0) {
  const [year, number] = month.split("-").map(Number);
  return new Date(Date.UTC(year, number - 1 + monthsLater, day)).toISOString().slice(0, 10);
}

export function archiveScreen({ game, today, route, signal }) {
  const month = monthOf(route.date === "today" ? today.date : route.date);
  const exists = (each) => monthOf(today.first_date) <= each && each <= monthOf(today.date);
  if (!exists(month)) throw notFound();

  const step = (by, label, outline) => {
    const other = monthOf(dateIn(month, 1, by));
    const attributes = { href: link("archive", game.game, other), "aria-label": label };
    return exists(other) ? h("a.back", attributes, icon(outline)) : h("span.back");
  };
  const length = Number(dateIn(month, 0, 1).slice(8));
  const dates = Array.from({ length }, (_, index) => dateIn(month, index + 1));
  const days = (results) =>
    dates.map((date) =>
      dayCell(
        game,
        today,
        date,
        results.filter((each) => each.date === date),
      ),
    );
  const firstColumn = new Date(dates[0]).getUTCDay() || 7;

  const hasPast = today.first_date < today.date;
  const ranking = isLocal(today) ? ". It is unranked once it has ended everywhere" : ", unranked";
  const note = hasPast ? `Play a past day${ranking}.` : "Today is the first day. More will follow.";

  return h(
    "div.stack.narrow",
    h("div", h("h1", "Archive"), h("p.muted", note)),
    h(
      "section.card",
      h(
        "div.spread",
        step(-1, "Earlier month", ICONS.back),
        h("h2", monthName(dates[0])),
        step(1, "Later month", ICONS.next),
      ),
      h(
        "div.calendar.small",
        { "aria-hidden": "true" },
        WEEKDAYS.map((name) => h("span", name)),
      ),
      live(h("ol.calendar", { "--first": firstColumn }), () => resultsOf(game.game), days, signal),
      h("p.small", "A dot for each puzzle: filled when finished, a ring when begun."),
    ),
  );
}

function dayCell(game, today, date, results) {
  const number = Number(date.slice(8));
  if (date < today.first_date || date > today.date)
    return h("li.shut", { "aria-hidden": "true" }, number);
  const states = game.modes.map(({ mode }) => {
    const own = results.filter((each) => each.mode === mode);
    return own.some(hasEnded) ? "done" : own.some((each) => each.turns) && "begun";
  });
  const tally = (state) => states.filter((each) => each === state).length;
  const progress = `${tally("done")} of ${states.length} finished, ${tally("begun")} begun`;
  return h(
    "li",
    h(
      "a",
      { href: link("day", game.game, date), "aria-current": date === today.date && "date" },
      h("b", { "aria-hidden": "true" }, number),
      h(
        "span.dots",
        states.map((state) => h("i", { class: state })),
      ),
      unseen(`${dayName(date)}: ${progress}, ${totalScore(results)} points`),
    ),
  );
}
