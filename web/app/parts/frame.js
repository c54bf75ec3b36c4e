// The words around every screen, and the choice of their language.

import { chooseLanguage, language } from "../data/language.js";
import { LANGUAGE_NAMES, LANGUAGES } from "../site.js";
import { fill, h, outsideLink } from "./dom.js";
import { icon, ICONS } from "./icons.js";
import { explain, rich, say, t } from "./wording.js";

/** It stays the same element, so that a keyboard can step through its options. */
const select = h(
  "select",
  LANGUAGES.map((code) => h("option", { value: code, lang: code }, LANGUAGE_NAMES[code])),
);

/** `redraw` shows the screen again in another language. */
export function showFrame(redraw) {
  const problem = h("p.problem", { role: "alert" });
  select.onchange = async () => {
    fill(problem);
    try {
      await chooseLanguage(select.value);
    } catch (error) {
      select.value = language();
      return fill(problem, explain(error));
    }
    drawWords();
    await redraw();
    select.focus({ preventScroll: true });
  };
  select.value = language();
  const choice = LANGUAGES.length > 1 && [h("label", icon(ICONS.globe), select), problem];
  fill(document.getElementById("languages"), choice);
  drawWords();
}

function drawWords() {
  document.documentElement.lang = language();
  document.getElementById("menu").ariaLabel = t("menu.main");
  document.getElementById("games").ariaLabel = t("menu.games");
  select.ariaLabel = t("language.label");
  for (const link of document.querySelectorAll("footer [data-key]")) {
    link.text = say(link.dataset, link.dataset.key.replace("own.", ""));
  }
  fill(document.getElementById("credits"), credits());
}

function credits() {
  const sources = () => ({
    licence: outsideLink("https://creativecommons.org/licenses/by-sa/4.0/", "CC BY-SA 4.0"),
    wikipedia: outsideLink("https://en.wikipedia.org/", "Wikipedia"),
    wikidata: outsideLink("https://www.wikidata.org/", "Wikidata"),
    openmoji: outsideLink("https://openmoji.org/", "OpenMoji"),
    wordfreq: outsideLink("https://github.com/rspeer/wordfreq", "wordfreq"),
  });
  return [
    h("p", t("footer.privacy")),
    h("p", rich("footer.facts", sources())),
    h("p", rich("footer.flags", sources())),
    h("p", rich("footer.words", sources())),
    language() !== "en" && h("p", t("language.credit")),
  ];
}
