import { token } from "../data/api.js";
import { backupText, BadBackup, readBackup, restore } from "../data/backup.js";
import { hasPlayed } from "../data/identity.js";
import { SITE_NAME } from "../site.js";
import { fill, h } from "./dom.js";
import { count } from "./wording.js";

export const TAKEOVER =
  "This browser will become the other player. Your finished results here stay in its stats, " +
  "but your name, groups, unfinished plays and places on boards stay with the old player. " +
  "To keep a way back to them, export a backup from Stats first. Go on?";

export function backupCard() {
  const status = h("p", { role: "status" });
  const picker = h("input", { type: "file", accept: ".json", hidden: true, onchange });

  async function onchange() {
    const [file] = picker.files;
    picker.value = "";
    try {
      const backup = await readBackup(file);
      if (backup.token !== token() && hasPlayed() && !confirm(TAKEOVER)) return;
      restore(backup);
      fill(status, `Imported ${count(backup.results.length, "result")}.`);
    } catch (error) {
      if (!(error instanceof BadBackup)) throw error;
      fill(status, h("span.problem", `${error.message} Nothing was changed.`));
    }
  }

  return h(
    "section.card",
    h("h2", "Keep a backup"),
    h(
      "p.muted",
      "For a lost phone or a cleared browser. Whoever has the file plays as you.",
    ),
    h(
      "div.actions",
      h("button.button.outline", { onclick: download }, "Export"),
      h("button.button.outline", { onclick: () => picker.click() }, "Import"),
    ),
    picker,
    status,
  );
}

function download() {
  const href = URL.createObjectURL(new Blob([backupText()], { type: "application/json" }));
  h("a", { href, download: `${SITE_NAME.toLowerCase()}-backup.json` }).click();
}
