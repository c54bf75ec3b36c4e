// The player's language, and its texts.

import { KickoffError } from "../client.js";
import { FAILURE_TEXTS, LANGUAGES, releaseFile } from "../site.js";
import { read, write } from "./storage.js";

/** Some systems give a tag that is not well formed, such as en-US@posix. */
const TAG = /^[a-z]{2,3}\b(-[a-z]{4}\b)?(-([a-z]{2}|\d{3})\b)?/i;

const WANTED = navigator.languages.flatMap((tag) => tag.match(TAG)?.[0].toLowerCase() ?? []);

const baseOf = (tag) => tag.split("-")[0];

let loaded = { code: LANGUAGES[0], texts: FAILURE_TEXTS };

export const language = () => loaded.code;
export const isSpoken = (code) => baseOf(language()) === code;
export const textOf = (key) => loaded.texts[key];

/** Mexico and Spain share their words, but not their way of writing 1,000. */
export function locale() {
  const regional = WANTED.find((tag) => tag.startsWith(`${language()}-`));
  return regional ?? (language() === "en" ? "en-GB" : language());
}

export async function loadLanguage(code = preferredLanguage()) {
  const texts = await fetch(releaseFile(`languages/${code}.json`))
    .then((response) => response.json())
    .catch(() => Promise.reject(new KickoffError({ code: "unreachable" })));
  loaded = { code, texts };
}

export async function chooseLanguage(code) {
  await loadLanguage(code);
  write("language", code);
}

/** The player's own choice, else the browser's, else the site's. */
export function preferredLanguage() {
  const nearest = (tag) =>
    LANGUAGES.find((code) => code === tag) ??
    LANGUAGES.find((code) => code === baseOf(tag)) ??
    LANGUAGES.find((code) => baseOf(code) === baseOf(tag));
  return [read("language") ?? [], WANTED].flat().map(nearest).find(Boolean) ?? LANGUAGES[0];
}
