// One puzzle, from its first clue to its result. What a mode looks like is up to its view.

import { allowing, OFFLINE } from "../data/api.js";
import { knownDay } from "../data/days.js";
import { loadPuzzle } from "../data/files.js";
import { followPlay, keepPlay, knownPlay, newPlay } from "../data/plays.js";
import { resultOf, resultsOf } from "../data/results.js";
import { VIEWS } from "../modes/registry.js";
import { h, watch } from "../parts/dom.js";
import { icon, ICONS } from "../parts/icons.js";
import { playArea } from "../parts/play-area.js";
import { fullDate } from "../parts/wording.js";
import { link } from "../routes.js";
import { notFound } from "./failure.js";

export async function playScreen(context) {
  const { day, route, signal, redraw } = context;
  const { mode } = route;
  const view = VIEWS.get(mode);
  if (!view || !day.puzzles[mode]) throw notFound();
  const { id, url } = day.puzzles[mode];
  const puzzle = await loadPuzzle(url);
  signal.throwIfAborted();

  const history = resultsOf(day.game).filter((each) => each.mode === mode);
  const first = knownPlay(id) ?? newPlay(day, mode, puzzle);
  if (!resultOf(day.game, id)) keepPlay(first);
  const refresh = () => followPlay(first).catch(allowing("not-found", ...OFFLINE));
  refresh();
  addEventListener("online", refresh, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  const presentId = () => knownDay(day.game, day.date)?.puzzles[mode]?.id ?? id;
  watch(presentId, (present) => present !== id && redraw(), signal);

  const wasReplaced = history.some((each) => each.date === day.date && each.puzzle !== id);
  return h(
    "div.play.stack",
    { "--hue": view.hue },
    h(
      "div.play-head",
      h("a.back", { href: link("day", day.game, day.date), "aria-label": "All puzzles" }, icon(ICONS.back)),
      h("h1", puzzle.title),
      h("p.muted", `#${day.number}`, !first.ranked && " · unranked"),
    ),
    wasReplaced && !first.turns.length && replacementNotice(),
    rules(puzzle, !history.some((each) => each.turns)),
    playArea(context, first, puzzle, view),
  );
}

function replacementNotice() {
  const explanation = " The old one was withdrawn, so here is a fresh start. Your streak is safe.";
  return h("p.notice", { role: "alert" }, h("b", "This puzzle was replaced."), explanation);
}

function rules(puzzle, isNewToPlayer) {
  return h(
    "details.rules",
    { open: isNewToPlayer },
    h("summary", "How to play", h("span.small", ` · facts as of ${fullDate(puzzle.as_of)}`)),
    h("p", puzzle.rules),
  );
}
