// This browser's player, and the client that speaks for them.

import { createClient, newToken } from "../client.js";
import { setServerTime } from "./clock.js";
import { read, write } from "./storage.js";

export const hasToken = () => read("token") !== null;

export function token() {
  if (!read("token")) write("token", newToken());
  return read("token");
}

let hasAnswered = false;
addEventListener("offline", () => (hasAnswered = false));

/** A browser may call itself offline and still reach the server: on a VPN, or on one machine. */
export const isOffline = () => !navigator.onLine && !hasAnswered;

export const api = createClient({
  token,
  onTime(instant) {
    hasAnswered = true;
    setServerTime(instant);
  },
});

/** For `catch`: gives null for these refusals, and lets other faults through. */
export function allowing(...codes) {
  return (error) => {
    if (codes.includes(error.code)) return null;
    throw error;
  };
}

/** For `catch`, where the page can go on with what it has: gives null if no answer is to be had. */
export const doWithout = allowing("not-found", "rejected", "unavailable", "unreachable");

/** Gives what is stored at once and refreshes it. Only a first visit waits for the network. */
export async function storedFirst(stored, refresh) {
  if (!stored) return refresh();
  refresh().catch(doWithout);
  return stored;
}
