// The words around every screen, and the choice of their language.

import { chooseLanguage, language } from "../data/language.js";
import { LANGUAGES } from "../site.js";
import { attempts } from "./attempt.js";
import { fill, h, outsideLink } from "./dom.js";
import { icon, ICONS } from "./icons.js";
import { capitalised, rich, say, t } from "./wording.js";

const ownName = (code) => capitalised(new Intl.DisplayNames(code, { type: "language" }).of(code));

export function showFrame(onNewLanguage) {
  document.documentElement.lang = language();
  document.getElementById("menu").ariaLabel = t("menu.main");
  document.getElementById("games").ariaLabel = t("menu.games");
  for (const link of document.querySelectorAll("footer [data-key]")) {
    link.text = say(link.dataset, link.dataset.key.replace("own.", ""));
  }
  fill(document.getElementById("languages"), LANGUAGES.length > 1 && choice(onNewLanguage));
  fill(document.getElementById("credits"), credits());
}

function choice(onNewLanguage) {
  const { problem, attempt } = attempts();
  const onchange = attempt(() =>
    chooseLanguage(select.value)
      .finally(() => (select.value = language()))
      .then(onNewLanguage),
  );
  const option = (code) =>
    h("option", { value: code, lang: code, selected: code === language() }, ownName(code));
  const attributes = { "aria-label": t("language.label"), onchange };
  const select = h("select", attributes, LANGUAGES.map(option));
  return [h("label", icon(ICONS.globe), select), problem];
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
