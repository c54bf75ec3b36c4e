// The server's time, kept as its distance from the device's.

import { read, write } from "./storage.js";

/** The Date header has whole seconds. Following every one would make the countdown stutter. */
const NOISE_MS = 2000;

export function now() {
  return Date.now() + (read("clock-offset") ?? 0);
}

export function setServerTime(instant) {
  if (Math.abs(instant - now()) > NOISE_MS) write("clock-offset", instant - Date.now());
}

/** Calls back when the device's clock was set, or the device has slept. */
export function onJump(callback) {
  let last = Date.now();
  setInterval(() => {
    const hasJumped = Math.abs(Date.now() - last - 1000) > NOISE_MS;
    last = Date.now();
    if (hasJumped && !document.hidden) callback();
  }, 1000);
}
