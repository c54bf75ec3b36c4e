// The server's time, kept as its distance from the device's.

import { read, write } from "./storage.js";
import { every } from "./triggers.js";

/** The Date header has whole seconds. Following every one would make the countdown stutter. */
const NOISE_MS = 2000;

export function now() {
  return Date.now() + (read("clock-offset") ?? 0);
}

export function setServerTime(instant) {
  if (Math.abs(instant - now()) > NOISE_MS) write("clock-offset", instant - Date.now());
}

/** The date on the player's own calendar: the server's time, in the device's zone. */
export function ownDate() {
  const instant = new Date(now());
  return new Date(instant - instant.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** When a date ends in the device's zone. Not every day has 24 hours. */
export function ownMidnightAfter(date) {
  const [year, month, day] = date.split("-").map(Number);
  return new Date(year, month - 1, day + 1).getTime();
}

/** Even a refusal tells the server's time. If that changes the date, the request is made again. */
export async function onOwnDate(request) {
  const assumed = ownDate();
  const answer = request(assumed);
  await Promise.allSettled([answer]);
  return ownDate() === assumed ? answer : request(ownDate());
}

/** Calls back when the device's clock was set, or the device has slept. */
export function onJump(callback) {
  let last = Date.now();
  every(1000, () => {
    const hasJumped = Math.abs(Date.now() - last - 1000) > NOISE_MS;
    last = Date.now();
    if (hasJumped && !document.hidden) callback();
  });
}
