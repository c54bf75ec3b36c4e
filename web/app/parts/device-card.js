// Makes the link that turns another device into the same player.

import { newToken } from "../client.js";
import { api } from "../data/api.js";
import { link } from "../routes.js";
import { attempts } from "./attempt.js";
import { fill, h } from "./dom.js";

const onfocus = ({ target }) => target.select();

export function deviceCard({ game }) {
  const { problem, attempt } = attempts();
  const shown = h("div.stack", { role: "status" });
  const onclick = attempt(async () => {
    const code = newToken();
    const url = `${location.origin}/${link("device", game, code)}`;
    const { qr_code } = await api.offerLink(code, url);
    fill(
      shown,
      h("img.qr", { src: qr_code, alt: "A QR code of the link below" }),
      h("p", "Scan this, or open the link there. It works once, within ten minutes."),
      h("div.field", h("input", { value: url, readonly: true, "aria-label": "The link", onfocus })),
      h("p.small", "Keep it to yourself: whoever opens it plays as you."),
    );
  });
  return h(
    "section.card",
    h("h2", "Play on another device"),
    h("p.muted", "Your streak, name and groups come along."),
    shown,
    h("div.actions", h("button.button.outline", { onclick }, "Make a link")),
    problem,
  );
}
