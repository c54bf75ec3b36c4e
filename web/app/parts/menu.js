import { link } from "../routes.js";
import { fill, h } from "./dom.js";
import { icon, ICONS } from "./icons.js";

export function showMenu({ game: { game }, route }) {
  const item = (screen, href, outline, label) =>
    h("a", { href, "aria-current": route.screen === screen && "page" }, icon(outline), label);
  fill(
    document.getElementById("menu"),
    item("home", "#/", ICONS.today, "Today"),
    item("board", link("board", game), ICONS.board, "Board"),
    item("archive", link("archive", game), ICONS.archive, "Archive"),
    item("stats", link("stats", game), ICONS.stats, "Stats"),
  );
}

/** Links between the games' versions of one screen. A single game needs none. */
export function gameTabs({ games, game: shown, route }) {
  const tab = ({ game, title }) => [link(route.screen, game), title, game === shown.game];
  return games.length > 1 && tabs("Games", games.map(tab));
}

export function tabs(label, items) {
  const tab = ([href, text, isCurrent]) =>
    h("a", { href, "aria-current": isCurrent && "page" }, text);
  return h("nav.tabs", { "aria-label": label }, items.map(tab));
}
