// Moves wait here until the server has answered them. Each names its turn, so it counts once
// however often, and from however many tabs, it is sent.

import { KickoffError } from "../client.js";
import { allowing, api, OFFLINE } from "./api.js";
import { enterResults } from "./boards.js";
import { followPlay, knownPlay } from "./plays.js";
import { hasEnded } from "./results.js";
import { keysUnder, read, readAll, write } from "./storage.js";

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 30_000;

const sending = new Set();
let retry;

export const waitingMove = (puzzle) => read(`outbox/${puzzle}`);
export const lastRefusal = (puzzle) => read(`refusal/${puzzle}`);
export const dismissRefusal = (puzzle) => write(`refusal/${puzzle}`, null);

/** `label` is what the player sees of the move while it waits. */
export function submit({ game, date, puzzle, turns }, move, label) {
  if (waitingMove(puzzle)) return;
  dismissRefusal(puzzle);
  const numbered = { turn: turns.length + 1, ...move };
  write(`outbox/${puzzle}`, { game, date, puzzle, move: numbered, label, failures: 0 });
  sendWaitingMoves();
}

export function sendWaitingMoves() {
  for (const letter of readAll("outbox")) if (!sending.has(letter.puzzle)) send(letter);
}

export function emptyOutbox() {
  for (const key of [...keysUnder("outbox"), ...keysUnder("refusal")]) write(key, null);
}

async function send(letter) {
  const { puzzle, move } = letter;
  sending.add(puzzle);
  try {
    await followPlay(letter, () => api.guess(puzzle, move));
    update(letter, null);
  } catch (error) {
    if (!(error instanceof KickoffError)) throw error;
    if (error.retryable) return sendLater(letter);
    await refuse(letter, error);
  } finally {
    sending.delete(puzzle);
  }
  if (hasEnded(knownPlay(puzzle))) enterResults(letter).catch(allowing("bad-name", ...OFFLINE));
}

async function refuse(letter, { code, message, choices }) {
  const isBehind = code === "stale-turn" || code === "play-over";
  if (isBehind) await followPlay(letter).catch(allowing(...OFFLINE));
  const detail = isBehind ? "This play went on in another window. It is now up to date." : message;
  write(`refusal/${letter.puzzle}`, { detail, choices, move: letter.move });
  update(letter, null);
}

function sendLater(letter) {
  update(letter, { ...letter, failures: letter.failures + 1 });
  const delay = Math.min(FIRST_RETRY_MS * 2 ** letter.failures, LAST_RETRY_MS);
  clearTimeout(retry);
  retry = setTimeout(sendWaitingMoves, delay * (1 + Math.random() / 2));
}

/** Another tab may have settled this move already, and sent the next. */
function update({ puzzle, move }, letter) {
  const isSame = JSON.stringify(waitingMove(puzzle)?.move) === JSON.stringify(move);
  if (isSame) write(`outbox/${puzzle}`, letter);
}
