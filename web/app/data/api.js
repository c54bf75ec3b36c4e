// This browser's player, and the client that speaks for them.

import { createClient, newToken } from "../client.js";
import { setServerTime } from "./clock.js";
import { read, write } from "./storage.js";

export function token() {
  if (!read("token")) write("token", newToken());
  return read("token");
}

export const api = createClient({ token, onTime: setServerTime });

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
