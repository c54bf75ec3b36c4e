// The opt-in to a game's daily reminder, where the server offers one and the browser can take it.

import { KickoffError } from "../client.js";
import * as reminders from "../data/reminders.js";
import { fill, h } from "./dom.js";
import { icon, ICONS } from "./icons.js";
import { watch } from "./live.js";
import { explain, t } from "./wording.js";

export function reminderCard({ game }, signal) {
  const about = h("span.small", { role: "status" });
  const problem = h("p.problem", { role: "alert" });
  const button = h("button.button.outline", { onclick });
  const card = h(
    "div.card.reminder",
    h("div.spread", h("span.about", h("b", icon(ICONS.bell), t("reminder.title")), about), button),
    problem,
  );

  const select = () => ({
    isOffered: reminders.isOffered(game),
    isOn: reminders.isReminded(game),
    isBlocked: reminders.isBlocked(),
  });

  function draw({ isOffered, isOn, isBlocked }) {
    card.hidden = !isOffered;
    button.hidden = isBlocked;
    fill(button, isOn ? t("reminder.stop") : t("reminder.start"));
    fill(about, isBlocked ? t("reminder.blocked") : isOn ? t("reminder.on") : t("reminder.off"));
  }

  async function onclick() {
    if (button.ariaDisabled === "true") return;
    button.ariaDisabled = "true";
    fill(problem);
    try {
      await (select().isOn ? reminders.stopReminding(game) : reminders.startReminding(game));
    } catch (error) {
      if (!reminders.isSetback(error)) throw error;
      const isServers = error instanceof KickoffError;
      fill(problem, isServers ? explain(error) : t("reminder.failed"));
    } finally {
      button.ariaDisabled = "false";
      check();
    }
  }

  const check = watch(select, draw, signal);
  // The permission is changed in the browser's settings, not in storage.
  addEventListener("focus", check, { signal });
  return card;
}
