import { link } from "../routes.js";
import { fill, h } from "./dom.js";
import { icon, ICONS } from "./icons.js";

/** The screens that every game has, so that a change of game can stay on the same one. */
const SECTIONS = [
  ["day", ICONS.today, "Today"],
  ["board", ICONS.board, "Board"],
  ["archive", ICONS.archive, "Archive"],
  ["stats", ICONS.stats, "Stats"],
];

export function showMenu({ games, game: shown, route }) {
  const current = ["friends", "group"].includes(route.screen) ? "board" : route.screen;
  const isOn = (screen) => current === screen && (screen !== "day" || route.date === "today");
  const item = ([screen, outline, label]) =>
    h(
      "a",
      { href: link(screen, shown.game), "aria-current": isOn(screen) && "page" },
      icon(outline),
      label,
    );
  fill(document.getElementById("menu"), SECTIONS.map(item));

  const [section] = SECTIONS.find(([screen]) => screen === current) ?? SECTIONS[0];
  const tab = ({ game, title }) =>
    h("a", { href: link(section, game), "aria-current": game === shown.game && "true" }, title);
  fill(document.getElementById("games"), games.length > 1 && games.map(tab));
}

export function tabs(label, items) {
  const tab = ([href, text, isCurrent]) =>
    h("a", { href, "aria-current": isCurrent && "page" }, text);
  return h("nav.tabs", { "aria-label": label }, items.map(tab));
}
