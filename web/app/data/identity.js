// Which player this browser is.

import { api, token } from "./api.js";
import { forgetSeries } from "./endless.js";
import { emptyOutbox } from "./outbox.js";
import { forgetPlays } from "./plays.js";
import { profile } from "./profile.js";
import { allResults } from "./results.js";
import { forgetEverything, keysUnder, write } from "./storage.js";

/** Whether becoming another player would leave anything behind. */
export const hasPlayed = () => allResults().some((result) => result.turns) || profile().name !== null;

/** Finished results stay in the browser, and go on counting for its streaks. */
export function becomePlayer(newToken) {
  if (newToken === token()) return;
  emptyOutbox();
  forgetPlays(Infinity);
  forgetSeries();
  for (const key of ["profile", "nickname", ...keysUnder("history")]) write(key, null);
  write("token", newToken);
}

/** The token goes last, since only with it can a failed attempt be made again. */
export async function erasePlayer() {
  emptyOutbox();
  await api.erase();
  forgetEverything();
}
