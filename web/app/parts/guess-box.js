// Where a guess is typed. With a catalogue it is a combobox, for keyboard, thumb and screen reader.

import { doWithout } from "../data/api.js";
import { loadSearch } from "../data/files.js";
import { announce, fill, h } from "./dom.js";
import { count } from "./wording.js";

/** `onGuess` gets the move and its label, and says whether it was taken. */
export function guessBox({ catalogue, placeholder = "Type a name", besideLabel }, onGuess) {
  let options = [];
  let active = -1;

  const label = h("label", { for: "guess" });
  const list = h("ul.suggestions", {
    id: "suggestions",
    role: "listbox",
    "aria-label": "Suggestions",
    hidden: true,
    // Taking the focus would close a phone's keyboard.
    onmousedown: (event) => event.preventDefault(),
  });
  const combobox = {
    role: "combobox",
    "aria-autocomplete": "list",
    "aria-controls": list.id,
    "aria-expanded": "false",
    oninput: suggest,
    onfocus: suggest,
    onblur: () => offer([]),
    onkeydown: steer,
  };
  const input = h("input", {
    id: "guess",
    placeholder,
    maxlength: 200,
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "send",
    ...(catalogue && combobox),
  });
  const button = h("button.button", { onmousedown: (event) => event.preventDefault() }, "Guess");
  const form = h(
    "form.guess-box",
    { onsubmit },
    h("div.spread", label, besideLabel),
    h("div.field", input, button, catalogue && list),
  );

  /** Without the catalogue the typed name is sent, and the server works it out. */
  function prepareSearch() {
    return catalogue && loadSearch(catalogue).catch(doWithout);
  }

  async function suggest() {
    const search = await prepareSearch();
    if (!search || document.activeElement !== input) return;
    offer(search(input.value));
    if (input.value) announce(count(options.length, "suggestion"));
  }

  function offer(entries) {
    options = entries;
    fill(list, entries.map(option));
    list.hidden = !entries.length;
    list.scrollTop = 0;
    input.ariaExpanded = String(!list.hidden);
    // Enter must not choose between namesakes for the player.
    activate(entries.length && !entries[0].detail ? 0 : -1);
  }

  function option(entry, index) {
    const note = entry.detail ?? entry.alias;
    const attributes = { id: `option-${index}`, role: "option", onclick: () => choose(entry) };
    return h("li", attributes, entry.name, note && [" ", h("small", note)]);
  }

  function activate(index) {
    active = index;
    for (const [at, item] of [...list.children].entries()) item.ariaSelected = String(at === index);
    if (index < 0) return input.removeAttribute("aria-activedescendant");
    input.setAttribute("aria-activedescendant", `option-${index}`);
  }

  function steer(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") offer([]);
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
    offer([]);
    // A phone's keyboard would cover the answer.
    if (matchMedia("(pointer: coarse)").matches) button.focus();
  }

  /** Where nothing is suggested a slip is mended by hand. Typing on replaces it. */
  function handBack(typed) {
    if (catalogue || input.value) return;
    input.value = typed;
    input.setSelectionRange(0, typed.length);
  }

  prepareSearch();
  return { form, label, input, button, handBack };
}
