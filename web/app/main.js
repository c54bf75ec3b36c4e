// Starts the page, and shows the screen that the address names.

import { KickoffError } from "./client.js";
import { allowing, OFFLINE } from "./data/api.js";
import * as days from "./data/days.js";
import { loadGames } from "./data/games.js";
import { isOutdated, prepareForOffline } from "./data/offline.js";
import { sendWaitingMoves } from "./data/outbox.js";
import { forgetPlays } from "./data/plays.js";
import { showCountdown } from "./parts/countdown.js";
import { showMenu } from "./parts/menu.js";
import { showNotices } from "./parts/notices.js";
import { currentRoute } from "./routes.js";
import { archiveScreen } from "./screens/archive.js";
import { boardScreen } from "./screens/board.js";
import { dayScreen, homeScreen } from "./screens/day.js";
import { failureScreen, notFound } from "./screens/failure.js";
import { playScreen } from "./screens/play.js";
import { statsScreen } from "./screens/stats.js";

const SCREENS = {
  home: homeScreen,
  day: dayScreen,
  play: playScreen,
  board: boardScreen,
  archive: archiveScreen,
  stats: statsScreen,
};

const stage = document.getElementById("screen");
let games;
let visit;

async function start() {
  const listed = await loadGames();
  const today = ({ game }) => days.loadToday(game).catch(allowing("not-found", ...OFFLINE));
  await Promise.all(listed.map(today));
  for (const { game } of listed) {
    days.followToday(game);
    days.forgetOldDays(game);
    days.reviewLastVisit(game);
  }
  forgetPlays();
  sendWaitingMoves();
  prepareForOffline(listed);
  return listed;
}

async function draw(route, signal) {
  games ??= start();
  const listed = await games.catch((error) => {
    games = null;
    throw error;
  });
  const game = listed.find((each) => each.game === route.game) ?? listed[0];
  if (!game) throw notFound();
  const today = days.knownToday(game.game) ?? (await days.loadToday(game.game));
  signal.throwIfAborted();
  const context = { games: listed, game, today, route, signal, redraw: show };
  showMenu(context);
  showCountdown(context);
  showNotices(context);
  if (route.game && route.game !== game.game) throw notFound();
  const isDated = route.date !== "today" && route.screen !== "archive";
  const day = isDated ? await days.loadDay(game.game, route.date) : today;
  signal.throwIfAborted();
  return SCREENS[route.screen]({ ...context, day });
}

/** Each screen's timers and listeners end with its signal. */
async function show() {
  visit?.abort();
  const { signal } = (visit = new AbortController());
  const isFirst = !stage.querySelector("h1");
  stage.ariaBusy = "true";
  const screen = await draw(currentRoute(), signal).catch((error) => {
    if (!(error instanceof KickoffError) && !signal.aborted) reportError(error);
    return failureScreen(error, show, signal);
  });
  if (signal.aborted) return;
  stage.replaceChildren(screen);
  stage.ariaBusy = "false";
  const heading = stage.querySelector("h1");
  document.title = `${heading.textContent} · Kickoff`;
  if (isFirst) return;
  scrollTo(0, 0);
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

addEventListener("hashchange", () => (isOutdated() ? location.reload() : show()));
addEventListener("online", sendWaitingMoves);
show();
