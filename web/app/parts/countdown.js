// The time left of today, by the server's clock.

import { now } from "../data/clock.js";
import { knownToday } from "../data/days.js";
import { fill, h } from "./dom.js";

const TICK_MS = 250;

export function showCountdown({ game: { game }, today, signal }) {
  const clock = h("span", { role: "timer" });
  let shown;
  const tick = () => {
    const closesAt = Date.parse((knownToday(game) ?? today).closes_at);
    const left = Math.max(Math.ceil((closesAt - now()) / 1000), 0);
    if (left === shown) return;
    shown = left;
    fill(clock, left ? ["New puzzles in ", h("b", asClock(left))] : "New puzzles are due");
  };
  tick();
  const ticking = setInterval(tick, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));
  const zone = today.clock.replaceAll("_", " ");
  fill(document.getElementById("countdown"), clock, ` · midnight, ${zone}`);
}

function asClock(seconds) {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
