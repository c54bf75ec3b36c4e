import { KickoffError } from "../client.js";
import { join, nickname } from "../data/boards.js";
import { fill, h } from "./dom.js";

/** Joins the day's boards, or changes the name on them. */
export function nameForm(day, onJoined) {
  const problem = h("p.problem", { id: "name-problem", role: "alert" });
  const input = h("input", {
    id: "nickname",
    value: nickname(),
    required: true,
    autocomplete: "nickname",
    "aria-describedby": "name-hint name-problem",
  });

  async function onsubmit(event) {
    event.preventDefault();
    try {
      await join(day, input.value);
      onJoined();
    } catch (error) {
      if (!(error instanceof KickoffError)) throw error;
      input.ariaInvalid = String(error.code === "bad-name");
      fill(problem, error.message);
    }
  }

  return h(
    "form.name-form",
    { onsubmit },
    h("label", { for: input.id }, "Your name on the board"),
    h("div.field", input, h("button.button", nickname() ? "Save" : "Join")),
    problem,
    h("p.small", { id: "name-hint" }, "Everybody can see it. Your later results join too."),
  );
}
