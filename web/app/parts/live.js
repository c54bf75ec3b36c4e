// Keeps the page in step with stored data.

import { onChange } from "../data/storage.js";
import { every } from "../data/triggers.js";
import { fill } from "./dom.js";

const TICK_MS = 1000;

/** Calls `react` now, and again whenever stored data changes what `select` gives. */
export function watch(select, react, signal) {
  let last;
  const check = () => {
    const state = select();
    const text = JSON.stringify(state);
    if (text === last) return;
    last = text;
    react(state);
  };
  onChange(check, signal);
  check();
  return check;
}

/** As `watch`, for what also changes with the time alone. */
export function watchOverTime(select, react, signal) {
  const check = watch(select, react, signal);
  every(TICK_MS, check, signal);
  return check;
}

/** Draws an element's contents afresh whenever `select` gives something new. */
export function live(element, select, draw, signal) {
  watch(select, (state) => fill(element, draw(state)), signal);
  return element;
}
