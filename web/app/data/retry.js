// Tries again after ever longer pauses. Each has a random part, so that an outage does not end
// with every player coming back at once.

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 30_000;

/** The first attempt is made at once. */
export async function retryWhile(isNeeded, attempt) {
  for (let failures = 0; isNeeded(); failures++) {
    await attempt();
    if (isNeeded()) await pauseAfter(failures);
  }
}

/** Gives a function that starts `retryWhile` afresh, in place of the run that it started before. */
export function createRetrier(isNeeded, attempt) {
  let latest = 0;
  return () => {
    const own = ++latest;
    return retryWhile(() => own === latest && isNeeded(), attempt);
  };
}

function pauseAfter(failures) {
  const pause = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS);
  return new Promise((resolve) => setTimeout(resolve, pause * (1 + Math.random() / 2)));
}
