// Whether distances and heights are shown in kilometres and centimetres, or in miles and feet.

import { read, write } from "./storage.js";

const REGIONS_WITH_MILES = ["GB", "US", "LR", "MM"];

function customary() {
  // Some systems give a tag that is not well formed, such as en-US@posix.
  const region = navigator.language.match(/-([a-z]{2})\b/i)?.[1].toUpperCase();
  return REGIONS_WITH_MILES.includes(region) ? "imperial" : "metric";
}

export const units = () => read("units") ?? customary();
export const chooseUnits = (chosen) => write("units", chosen);
