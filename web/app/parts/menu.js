import { link } from "../routes.js";
import { fill, h } from "./dom.js";
import { icon, ICONS } from "./icons.js";
import { titleOf } from "./names.js";
import { t } from "./wording.js";

/** The screens that every game has, so that a change of game can stay on the same one. */
const SECTIONS = [
  ["day", ICONS.today],
  ["board", ICONS.board],
  ["archive", ICONS.archive],
  ["stats", ICONS.stats],
];

export function showMenu({ games, game: shown, route }) {
  const current = ["friends", "group"].includes(route.screen) ? "board" : route.screen;
  const isOn = (screen) => current === screen && (screen !== "day" || route.date === "today");
  const item = ([screen, outline]) =>
    h(
      "a",
      { href: link(screen, shown.game), "aria-current": isOn(screen) && "page" },
      icon(outline),
      t(`menu.${screen}`),
    );
  fill(document.getElementById("menu"), SECTIONS.map(item));

  const [section] = SECTIONS.find(([screen]) => screen === current) ?? SECTIONS[0];
  const tab = (listing) =>
    h(
      "a",
      { href: link(section, listing.game), "aria-current": listing.game === shown.game && "true" },
      titleOf(listing),
    );
  fill(document.getElementById("games"), games.length > 1 && games.map(tab));
}

export function tabs(label, items) {
  const tab = ([href, text, isCurrent]) =>
    h("a", { href, "aria-current": isCurrent && "page" }, text);
  return h("nav.tabs", { "aria-label": label }, items.map(tab));
}
