// Whether distances and heights are shown in kilometres and centimetres, or in miles and feet.

import { wellFormed } from "./language.js";
import { read, write } from "./storage.js";

const REGIONS_WITH_MILES = /-(gb|us|lr|mm)$/;

const customary = () =>
  REGIONS_WITH_MILES.test(wellFormed(navigator.language)) ? "imperial" : "metric";

export const units = () => read("units") ?? customary();
export const chooseUnits = (chosen) => write("units", chosen);
