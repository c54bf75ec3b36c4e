// Moves wait here until the server has answered them. Each names its turn, so it counts once
// however often, and from however many tabs, it is sent.

import { KickoffError } from "../client.js";
import { allowing, api, OFFLINE } from "./api.js";
import { enterResults } from "./boards.js";
import { fetchSeries, guessInRound } from "./endless.js";
import { followPlay, knownPlay } from "./plays.js";
import { hasEnded } from "./results.js";
import { keysUnder, read, readAll, write } from "./storage.js";

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;

const MOVED_ON = "This play went on in another window. It is now up to date.";

/** The refusals after which the play is fetched again, and what the player is told of them. */
const BEHIND = {
  "stale-turn": MOVED_ON,
  "stale-round": MOVED_ON,
  "play-over": MOVED_ON,
  "puzzle-replaced": "An update of the game ended that round. Here is a new one.",
};

const DAILY = {
  deliver: (letter) => followPlay(letter, () => api.guess(letter.puzzle, letter.move)),
  catchUp: followPlay,
};
const ENDLESS = { deliver: guessInRound, catchUp: fetchSeries };

const sending = new Set();
let retry;

/** One move can wait for each daily puzzle, and one for each mode's endless play. */
const keyOf = ({ puzzle, game, mode }) => puzzle ?? `${game}/${mode}`;

export const waitingMove = (play) => read(`outbox/${keyOf(play)}`);
export const lastRefusal = (play) => read(`refusal/${keyOf(play)}`);
export const dismissRefusal = (play) => write(`refusal/${keyOf(play)}`, null);

/** `label` is what the player sees of the move while it waits. */
export function submit(play, move, label) {
  if (waitingMove(play)) return;
  dismissRefusal(play);
  const { game, date, mode, puzzle, round, turns } = play;
  const numbered = { turn: turns.length + 1, ...move };
  const letter = { game, date, mode, puzzle, round, move: numbered, label, failures: 0 };
  write(`outbox/${keyOf(play)}`, letter);
  sendWaitingMoves();
}

export function sendWaitingMoves() {
  for (const letter of readAll("outbox")) if (!sending.has(keyOf(letter))) send(letter);
}

export function emptyOutbox() {
  for (const key of [...keysUnder("outbox"), ...keysUnder("refusal")]) write(key, null);
}

async function send(letter) {
  const { deliver, catchUp } = letter.puzzle ? DAILY : ENDLESS;
  sending.add(keyOf(letter));
  try {
    await deliver(letter);
    update(letter, null);
  } catch (error) {
    if (!(error instanceof KickoffError)) throw error;
    if (error.retryable) return sendLater(letter);
    if (BEHIND[error.code]) await catchUp(letter).catch(allowing("not-found", ...OFFLINE));
    refuse(letter, error);
  } finally {
    sending.delete(keyOf(letter));
  }
  if (hasEnded(knownPlay(letter.puzzle)))
    enterResults(letter).catch(allowing("bad-name", ...OFFLINE));
}

function refuse(letter, { code, message, choices }) {
  write(`refusal/${keyOf(letter)}`, {
    detail: BEHIND[code] ?? message,
    choices,
    move: letter.move,
  });
  update(letter, null);
}

function sendLater(letter) {
  update(letter, { ...letter, failures: letter.failures + 1 });
  const delay = Math.min(FIRST_RETRY_MS * 2 ** letter.failures, LAST_RETRY_MS);
  clearTimeout(retry);
  retry = setTimeout(sendWaitingMoves, delay * (1 + Math.random() / 2));
}

/** Another tab may have settled this move already, and sent the next. */
function update(letter, changed) {
  const isSame = JSON.stringify(waitingMove(letter)?.move) === JSON.stringify(letter.move);
  if (isSame) write(`outbox/${keyOf(letter)}`, changed);
}
