// What is known of an answer, as a card of labels and values.

import { h } from "./dom.js";
import { fitted } from "./fitting.js";
import { flag } from "./flag.js";

/** Each fact has a `label` and a `value`, and may have a `flag` and a `note`. */
export function factCard(title, facts, { isLastNew } = {}) {
  const known = facts.filter(({ value }) => value);
  const row = ({ label, value, flag: code, note }, index) =>
    h(
      "div",
      { class: isLastNew && index === known.length - 1 && "new" },
      h("dt", label),
      h("dd", fitted(value, code && flag(code)), note && h("span.small", note)),
    );
  return (
    known.length > 0 && h("section.card", h("h2.eyebrow", title), h("dl.facts", known.map(row)))
  );
}
