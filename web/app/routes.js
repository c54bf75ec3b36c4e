// Addresses are in the hash, since the CDN serves the page only at its root.

const ROUTE =
  /^#\/(day|play|endless|board|archive|stats)\/([a-z][a-z0-9-]*)(?:\/(\d{4}-\d\d(?:-\d\d)?|today))?(?:\/([a-z0-9-]+))?$/;

/** Such as `#/play/football/2026-07-12/grid`. */
export function link(screen, ...parts) {
  return `#/${[screen, ...parts].join("/")}`;
}

/** Today's own address is the one in the menu. */
export const dayLink = (game, date) => link("day", game, ...(date === "today" ? [] : [date]));

/** Any other address means today, in the first game. */
export function currentRoute() {
  const [, screen = "day", game, date = "today", mode] = location.hash.match(ROUTE) ?? [];
  return { screen, game, date, mode };
}
