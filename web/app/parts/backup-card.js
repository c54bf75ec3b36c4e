import { token } from "../data/api.js";
import { backupText, BadBackup, readBackup, restore } from "../data/backup.js";
import { allResults } from "../data/results.js";
import { SITE_NAME } from "../site.js";
import { fill, h } from "./dom.js";
import { count } from "./wording.js";

const TAKEOVER =
  "This browser will become the player in that backup. Your finished results here are kept, " +
  "but unfinished plays and board entries stay with the old player. Go on?";

export function backupCard() {
  const status = h("p", { role: "status" });
  const picker = h("input", { type: "file", accept: ".json", hidden: true, onchange });

  async function onchange() {
    const [file] = picker.files;
    picker.value = "";
    try {
      const backup = await readBackup(file);
      const hasPlayed = allResults().some((result) => result.turns);
      if (backup.token !== token() && hasPlayed && !confirm(TAKEOVER)) return;
      restore(backup);
      fill(status, `Imported ${count(backup.results.length, "result")}.`);
    } catch (error) {
      if (!(error instanceof BadBackup)) throw error;
      fill(status, h("span.problem", `${error.message} Nothing was changed.`));
    }
  }

  return h(
    "section.card",
    h("h2", "Take your streak with you"),
    h(
      "p.muted",
      "It lives in this browser. Keep the file to yourself: whoever has it plays as you.",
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
