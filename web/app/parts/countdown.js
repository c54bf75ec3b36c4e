// The time left of today, by the server's clock, and the rule that ends it.

import { now } from "../data/clock.js";
import { endOf, isLocal, knownToday } from "../data/days.js";
import { every } from "../data/triggers.js";
import { fill, h } from "./dom.js";
import { watch } from "./live.js";

const TICK_MS = 250;

export function showCountdown(listing, signal) {
  const clock = h("span", { role: "timer" });
  let shown;
  const tick = () => {
    const today = knownToday(listing.game);
    if (!today) return fill(clock, "New puzzles come");
    const left = Math.max(Math.ceil((endOf(today) - now()) / 1000), 0);
    if (left === shown) return;
    shown = left;
    fill(clock, left ? ["New puzzles in ", h("b", asClock(left)), ","] : "New puzzles were due");
  };
  tick();
  every(TICK_MS, tick, signal);
  const line = document.getElementById("countdown");
  const draw = ([when, rule]) => fill(line, clock, ` ${when}. `, h("span.rule", rule));
  // After a change of the game's clock, today still ends by the old one.
  watch(() => clockRule(knownToday(listing.game) ?? listing), draw, signal);
}

function clockRule({ clock }) {
  if (isLocal({ clock }))
    return ["at your own midnight", "Everybody who plays a date shares its board."];
  const zone = clock.replaceAll("_", " ");
  const [, city] = zone.match(/^(?!Etc).*\/(.+)/) ?? [];
  return [`at midnight ${city ? `in ${city}` : zone}`, `The whole world plays on ${zone} time.`];
}

function asClock(seconds) {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
