// What holds for the whole page: a new day, no connection, or storage that keeps nothing.

import { knownToday } from "../data/days.js";
import { isLosingData } from "../data/storage.js";
import { currentRoute } from "../routes.js";
import { fill, h, watch } from "./dom.js";

export function showNotices({ game: { game }, today, signal, redraw }) {
  const openToday = () => {
    if (currentRoute().screen === "home") redraw();
    else location.hash = "#/";
  };
  const select = () => ({
    number: knownToday(game)?.number,
    isOffline: !navigator.onLine,
    isForgetful: isLosingData(),
  });
  const draw = ({ number, isOffline, isForgetful }) => [
    number > today.number &&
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
