import { changeProfile, isListedIn, joinBoards, nickname } from "../data/profile.js";
import { nameForm } from "./name-form.js";
import { t } from "./wording.js";

/** Joins the public boards, or changes the name on them. Saving a name lists nobody. */
export function listingForm(game, onDone) {
  const isListed = isListedIn(game);
  const form = {
    id: "nickname",
    label: t("board.name"),
    value: nickname(),
    button: isListed ? t("form.save") : t("board.join"),
    hint: t("board.name-hint"),
  };
  const send = (name) => (isListed ? changeProfile({ name }) : joinBoards(game, name));
  return nameForm(form, (name) => send(name).then(onDone));
}
