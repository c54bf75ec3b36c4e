import { h } from "./dom.js";
import { icon, ICONS } from "./icons.js";
import { figure, t } from "./wording.js";

/** A large number over its label, for a row of class `figures`. */
export const keyFigure = (value, label) =>
  h("p", h("b", typeof value === "number" ? figure(value) : value), " ", label);

export const streakFigure = (days) =>
  keyFigure([icon(ICONS.flame), days], t("figure.streak", { count: days }));
