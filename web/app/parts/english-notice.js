import { isSpoken } from "../data/language.js";
import { h } from "./dom.js";
import { t } from "./wording.js";

/** Tells those who read the page in another language that a puzzle is played in English. */
export function englishNotice(views) {
  const isDue = !isSpoken("en") && views.some((view) => view.isEnglish);
  return isDue && h("p.notice", t("language.english-only"));
}
