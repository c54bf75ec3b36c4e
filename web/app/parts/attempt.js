// Sends what a tap asks for, and says so beside it if the server will not do it.

import { KickoffError } from "../client.js";
import { fill, h } from "./dom.js";
import { explain, t } from "./wording.js";

/** Gives a place for the message, and a function that makes event handlers which fill it. */
export function attempts(attributes = {}) {
  const problem = h("p.problem", { role: "alert", ...attributes });
  let isBusy = false;
  const attempt = (action) => async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    fill(problem);
    try {
      await action();
    } catch (error) {
      if (!(error instanceof KickoffError)) throw error;
      fill(problem, explain(error), error.retryable && ` ${t("failure.try-again")}.`);
    } finally {
      isBusy = false;
    }
  };
  return { problem, attempt };
}
