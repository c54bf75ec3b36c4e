// Addresses are in the hash, since the CDN serves the page only at its root.

const ROUTE =
  /^#\/(day|play|endless|board|friends|archive|stats)\/([a-z][a-z0-9-]*)(?:\/(\d{4}-\d\d(?:-\d\d)?|today))?(?:\/([a-z0-9-]+))?$/;

/** These name a group or a link, and then a period or an invite. */
const PRIVATE_ROUTE = /^#\/(group|join|device)\/([a-z][a-z0-9-]*)\/([\w.~-]{32,128})(?:\/(\w+))?$/;

/** Such as `#/play/football/2026-07-12/grid`. */
export function link(screen, ...parts) {
  return `#/${[screen, ...parts].join("/")}`;
}

/** Today's own address is the one in the menu. */
export const dayLink = (game, date) => link("day", game, ...(date === "today" ? [] : [date]));

/** Any other address means today, in the first game. */
export function currentRoute() {
  const privately = location.hash.match(PRIVATE_ROUTE);
  if (privately) {
    const [, screen, game, id, detail] = privately;
    return { screen, game, date: "today", id, detail };
  }
  const [, screen = "day", game, date = "today", mode] = location.hash.match(ROUTE) ?? [];
  return { screen, game, date, mode };
}
