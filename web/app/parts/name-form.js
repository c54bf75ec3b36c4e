import { attempts } from "./attempt.js";
import { h } from "./dom.js";

/** One name, of a player or of a group, and the button that sends it. */
export function nameForm({ id, label, value, button, hint, required = true }, send) {
  const { problem, attempt } = attempts({ id: `${id}-problem` });
  const input = h("input", {
    id,
    value,
    required,
    autocomplete: id === "nickname" ? "nickname" : "off",
    "aria-describedby": `${id}-hint ${id}-problem`,
  });
  const onsubmit = attempt(() =>
    send(input.value).catch((error) => {
      input.ariaInvalid = String(error.code === "bad-name");
      throw error;
    }),
  );
  return h(
    "form.name-form",
    { onsubmit },
    h("label", { for: id }, label),
    h("div.field", input, h("button.button", button)),
    problem,
    h("p.small", { id: `${id}-hint` }, hint),
  );
}
