// Past days as a calendar, a month at a time.

import { isInGap, loadGaps } from "../data/archive.js";
import { isLocal } from "../data/days.js";
import { hasEnded, resultsOf, totalScore } from "../data/results.js";
import { h, unseen } from "../parts/dom.js";
import { icon, ICONS } from "../parts/icons.js";
import { live } from "../parts/live.js";
import { dayName, monthName, shortWeekday, t } from "../parts/wording.js";
import { dayLink, link } from "../routes.js";
import { notFound } from "./failure.js";

/** This month began on a Monday. */
const A_WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => `2024-01-0${day}`);

const monthOf = (date) => date.slice(0, 7);
const dayOf = (date) => Number(date.slice(8));

/** `month` is YYYY-MM. Days and months beyond its own carry over. */
function dateIn(month, day, monthsLater = 0) {
  const [year, number] = month.split("-").map(Number);
  return new Date(Date.UTC(year, number - 1 + monthsLater, day)).toISOString().slice(0, 10);
}

export async function archiveScreen({ game, today, route, signal }) {
  const month = monthOf(route.date === "today" ? today.date : route.date);
  const exists = (each) => monthOf(today.first_date) <= each && each <= monthOf(today.date);
  if (!exists(month)) throw notFound();
  const gaps = await loadGaps(game.game);
  const wasPlayable = (date) =>
    today.first_date <= date && date <= today.date && !isInGap(gaps, date);

  const step = (by, label, outline) => {
    const other = monthOf(dateIn(month, 1, by));
    const href = link("archive", game.game, other);
    const attributes = { href, "aria-label": label, "data-repeats": true };
    return exists(other) ? h("a.back", attributes, icon(outline)) : h("span.back");
  };
  const length = dayOf(dateIn(month, 0, 1));
  const dates = Array.from({ length }, (_, index) => dateIn(month, index + 1));
  const cell = (date, results) => {
    const own = results.filter((each) => each.date === date);
    return wasPlayable(date) ? dayCell(game, today, date, own) : shutCell(date);
  };
  const days = (results) => dates.map((date) => cell(date, results));
  const firstColumn = new Date(dates[0]).getUTCDay() || 7;

  const hasPast = today.first_date < today.date;
  const invitation = isLocal(today) ? t("archive.about-local") : t("archive.about");
  const note = hasPast ? invitation : t("archive.first-day");

  return h(
    "div.stack.narrow",
    h("div", h("h1", t("menu.archive")), h("p.muted", note)),
    h(
      "section.card",
      h(
        "div.spread",
        step(-1, t("archive.earlier"), ICONS.back),
        h("h2", monthName(dates[0])),
        step(1, t("archive.later"), ICONS.next),
      ),
      h(
        "div.calendar.small",
        { "aria-hidden": "true" },
        A_WEEK.map(shortWeekday).map((name) => h("span", name[0], h("span.rest", name.slice(1)))),
      ),
      live(h("ol.calendar", { "--first": firstColumn }), () => resultsOf(game.game), days, signal),
      h("p.small", t("archive.key")),
    ),
  );
}

function shutCell(date) {
  return h("li.shut", { "aria-hidden": "true" }, dayOf(date));
}

function dayCell(game, today, date, results) {
  const isToday = date === today.date;
  const states = game.modes.map(({ mode }) => {
    const own = results.filter((each) => each.mode === mode);
    return own.some(hasEnded) ? "done" : own.some((each) => each.turns) && "begun";
  });
  const tally = (state) => states.filter((each) => each === state).length;
  const progress = { done: tally("done"), puzzles: states.length, begun: tally("begun") };
  return h(
    "li",
    h(
      "a",
      { href: dayLink(game.game, isToday ? "today" : date), "aria-current": isToday && "date" },
      h("b", { "aria-hidden": "true" }, dayOf(date)),
      h(
        "span.dots",
        states.map((state) => h("i", { class: state })),
      ),
      unseen(t("archive.day", { date: dayName(date), ...progress, count: totalScore(results) })),
    ),
  );
}
