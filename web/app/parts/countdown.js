// The time left of today, by the server's clock.

import { now } from "../data/clock.js";
import { knownToday } from "../data/days.js";
import { fill, h } from "./dom.js";

const TICK_MS = 250;

export function showCountdown({ game: { game }, today, signal }) {
  const lead = h("span");
  const timer = h("b", { role: "timer" });
  const zone = h("span", `midnight, ${today.clock.replaceAll("_", " ")}`);
  const tick = () => {
    const left = Math.ceil((Date.parse((knownToday(game) ?? today).closes_at) - now()) / 1000);
    lead.textContent = left > 0 ? "New puzzles in " : "New puzzles are due";
    timer.textContent = left > 0 ? asClock(left) : "";
  };
  tick();
  const ticking = setInterval(tick, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticking));
  fill(document.getElementById("countdown"), lead, timer, " · ", zone);
}

function asClock(seconds) {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
