// Where a guess is typed. With a catalogue it is a combobox, for keyboard, thumb and screen reader.
// An entry is sent only if the player picked it. Otherwise the text is, and the server works it out.

import { doWithout } from "../data/api.js";
import { loadNames } from "../data/files.js";
import { suggestions } from "../data/suggestions.js";
import { announce, fill, h } from "./dom.js";
import { nameIn, namesakeNote } from "./names.js";
import { t } from "./wording.js";

/** Taking the focus would close a phone's keyboard. */
const keepFocus = (event) => event.preventDefault();

/** `onGuess` gets the move and its label, and says whether it was taken. */
export function guessBox({ catalogue, view, besideLabel }, onGuess) {
  let options = [];
  let active = -1;
  // Suggestions that arrive after the player has moved on are dropped.
  let askings = 0;

  const label = h("label", { for: "guess" });
  const list = h("ul.suggestions", {
    id: "suggestions",
    role: "listbox",
    "aria-label": t("guess.suggestions"),
    hidden: true,
    onmousedown: keepFocus,
  });
  const combobox = {
    role: "combobox",
    "aria-autocomplete": "list",
    "aria-controls": list.id,
    "aria-expanded": "false",
    oninput: suggest,
    onfocus: suggest,
    onblur: close,
    onkeydown: steer,
  };
  const input = h("input", {
    id: "guess",
    placeholder: t(view.placeholder ?? "guess.placeholder"),
    maxlength: 200,
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "send",
    ...(catalogue && combobox),
  });
  const button = h("button.button", { onmousedown: keepFocus }, t("guess.send"));
  const form = h(
    "form.guess-box",
    { onsubmit },
    h("div.spread", label, besideLabel),
    h("div.field", input, button, catalogue && list),
  );

  async function suggest() {
    const asking = ++askings;
    activate(-1);
    for await (const entries of suggestions(catalogue, input.value)) {
      if (asking !== askings) return;
      offer(entries);
      if (input.value) announce(t("count.suggestions", { count: options.length }));
    }
  }

  function close() {
    askings++;
    offer([]);
  }

  function offer(entries) {
    const picked = options[active];
    options = entries;
    fill(list, entries.map(option));
    list.hidden = !entries.length;
    list.scrollTop = 0;
    input.ariaExpanded = String(!list.hidden);
    activate(entries.findIndex(({ id }) => id === picked?.id));
  }

  function option(entry, index) {
    const name = nameIn(view, entry.name);
    const note = namesakeNote(entry.detail) ?? (entry.alias !== name && entry.alias);
    const attributes = { id: `option-${index}`, role: "option", onclick: () => choose(entry) };
    return h("li", attributes, name, note && [" ", h("small", note)]);
  }

  function activate(index) {
    active = index;
    for (const [at, item] of [...list.children].entries()) item.ariaSelected = String(at === index);
    if (index < 0) return input.removeAttribute("aria-activedescendant");
    input.setAttribute("aria-activedescendant", `option-${index}`);
  }

  function steer(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") close();
    if (!step) return;
    event.preventDefault();
    if (!options.length) return suggest();
    activate((Math.max(active, step < 0 ? 0 : -1) + step + options.length) % options.length);
    list.children[active].scrollIntoView({ block: "nearest" });
  }

  function onsubmit(event) {
    event.preventDefault();
    const typed = input.value.trim();
    if (active >= 0) choose(options[active]);
    else if (typed) send({ guess: typed }, typed);
    else input.focus();
  }

  function choose({ id, name }) {
    send({ id }, name);
  }

  function send(move, name) {
    if (!onGuess(move, name)) return;
    input.value = "";
    if (!catalogue) return;
    close();
    // A phone's keyboard would cover the answer.
    if (matchMedia("(pointer: coarse)").matches) button.focus();
  }

  /** Refused text comes back to be mended. Typing on replaces it. */
  function handBack(typed) {
    if (input.value) return;
    input.value = typed;
    input.setSelectionRange(0, typed.length);
  }

  /** For a move that was made outside the box, and settles what was typed. */
  function reset() {
    input.value = "";
    input.focus();
  }

  if (catalogue) loadNames(catalogue).catch(doWithout);
  return { form, label, input, button, handBack, reset };
}
