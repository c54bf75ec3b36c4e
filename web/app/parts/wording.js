// Numbers and dates as words.

const LOCALE = "en-GB";

export const figure = (value) => value.toLocaleString(LOCALE);
export const percent = (share) => `${Math.round(100 * share)}%`;
export const count = (value, one, many = `${one}s`) =>
  `${figure(value)} ${value === 1 ? one : many}`;

/** A game's date is the same everywhere, so the device's zone must not shift it. */
const dateWith = (parts) => (date) =>
  new Date(date).toLocaleDateString(LOCALE, { timeZone: "UTC", ...parts });

export const dayName = dateWith({ weekday: "long", day: "numeric", month: "long" });
export const fullDate = dateWith({ day: "numeric", month: "long", year: "numeric" });
export const monthName = dateWith({ month: "long", year: "numeric" });
