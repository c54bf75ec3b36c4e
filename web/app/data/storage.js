// The browser's storage. Each record has a key of its own and is read when it is needed, so two
// tabs never write over each other's records.

export const FORMAT = 1;

const PREFIX = `kickoff/${FORMAT}/`;

/** What the browser refused to keep, being full or told not to. It lasts as long as the tab. */
const unsaved = new Map();
const changes = new EventTarget();

addEventListener("storage", () => changes.dispatchEvent(new Event("change")));

export function read(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

/** Writing null removes the record. */
export function write(key, value) {
  const text = JSON.stringify(value);
  if (text === JSON.stringify(read(key))) return;
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  changes.dispatchEvent(new Event("change"));
}

export function keysUnder(folder) {
  const keys = new Set([...savedKeys(), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(`${folder}/`));
}

export function readAll(folder) {
  return keysUnder(folder).map(read).filter(Boolean);
}

export function forgetEverything() {
  for (const key of [...savedKeys(), ...unsaved.keys()]) write(key, null);
}

export function isLosingData() {
  return unsaved.size > 0;
}

/** Calls back once after each burst of writes, by this tab or another. */
export function onChange(callback, signal) {
  let isDue = false;
  const schedule = () => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      if (!signal?.aborted) callback();
    });
  };
  changes.addEventListener("change", schedule, { signal });
}

function savedKeys() {
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return own.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
