import { changeProfile, isListedIn, joinBoards, nickname } from "../data/profile.js";
import { nameForm } from "./name-form.js";

/** Joins the public boards, or changes the name on them. Saving a name lists nobody. */
export function listingForm(game, onDone) {
  const isListed = isListedIn(game);
  const form = {
    id: "nickname",
    label: "Your name on the board",
    value: nickname(),
    button: isListed ? "Save" : "Join",
    hint: "Everybody can see it. Your later results join too, from any of your devices.",
  };
  const send = (name) => (isListed ? changeProfile({ name }) : joinBoards(game, name));
  return nameForm(form, (name) => send(name).then(onDone));
}
