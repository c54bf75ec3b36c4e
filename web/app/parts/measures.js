// Distances and heights in the player's units, and the choice between them.

import { chooseUnits, units } from "../data/units.js";
import { h } from "./dom.js";
import { watch } from "./live.js";
import { figure, t } from "./wording.js";

const KM_PER_MILE = 1.609344;
const CM_PER_INCH = 2.54;
const CHOICES = ["metric", "imperial"];

export function distance(km) {
  if (units() === "metric") return `${figure(km)} km`;
  return t("count.miles", { count: Math.round(km / KM_PER_MILE) });
}

/** Centimetres stay beside feet, since they are compared: 180 and 181 are both 5′11″. */
export function height(cm) {
  const metric = `${cm}\u00a0cm`;
  if (units() === "metric") return metric;
  const inches = Math.round(cm / CM_PER_INCH);
  return `${Math.floor(inches / 12)}′${inches % 12}″ (${metric})`;
}

export function unitsChoice(signal) {
  const choice = (value) => {
    const onchange = () => chooseUnits(value);
    const radio = h("input", { type: "radio", name: "units", onchange });
    watch(units, (chosen) => (radio.checked = chosen === value), signal);
    return h("label", radio, t(`units.${value}`));
  };
  const attributes = { role: "radiogroup", "aria-label": t("units.title") };
  return h("div.units", attributes, CHOICES.map(choice));
}
