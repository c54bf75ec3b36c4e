// Keeps the page in step with stored data.

import { onChange } from "../data/storage.js";
import { fill } from "./dom.js";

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

/** Draws an element's contents afresh whenever `select` gives something new. */
export function live(element, select, draw, signal) {
  watch(select, (state) => fill(element, draw(state)), signal);
  return element;
}
