// What holds for the whole page: a new day, no connection, or storage that keeps nothing.

import { knownToday } from "../data/days.js";
import { isLosingData } from "../data/storage.js";
import { link } from "../routes.js";
import { fill, h } from "./dom.js";
import { watch } from "./live.js";

export function showNotices({ game: { game }, today, route, signal, redraw }) {
  const openToday = () => {
    if (route.screen === "day" && route.date === "today") redraw();
    else location.hash = link("day", game);
  };
  const select = () => ({
    latest: knownToday(game) ?? today,
    isOffline: !navigator.onLine,
    isForgetful: isLosingData(),
  });
  const draw = ({ latest: { number, date }, isOffline, isForgetful }) => [
    number > today.number &&
      date !== route.date &&
      h(
        "div.notice.good",
        h("p", h("b", "A new day has kicked off."), " You can still finish what you began."),
        h("button.button", { onclick: openToday }, `Play #${number}`),
      ),
    isOffline && h("p.notice", "You are offline. A guess will wait until you are back."),
    isForgetful &&
      h("p.notice", "This browser is not saving your progress. Export it from Stats to keep it."),
  ];
  const notices = document.getElementById("notices");
  const check = watch(select, (state) => fill(notices, draw(state)), signal);
  for (const event of ["online", "offline"]) addEventListener(event, check, { signal });
}
