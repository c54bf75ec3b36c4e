// Suggests names as they are typed, and fetches only the shards in which the text falls.

import { doWithout } from "./api.js";
import { loadNames } from "./files.js";
import { search } from "./search.js";
import { fold } from "./spelling.js";

const LETTERS_FOR_A_SHARD = 2;
const PATIENCE_MS = 400;

/** Gives one list. On a slow line it gives the best known first, and then a longer list. */
export async function* suggestions(url, typed) {
  const index = await loadNames(url).catch(doWithout);
  if (!index) return;
  const fetching = shardsFor(typed, index.shards).map((each) => loadNames(each).catch(doWithout));
  const complete = Promise.all(fetching).then((shards) => {
    const others = shards.flatMap((shard) => shard?.entries ?? []);
    return search(typed, index.entries, others);
  });
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const inTime = await Promise.race([complete, tooSlow]);
  const shown = inTime ?? search(typed, index.entries);
  yield shown;
  if (inTime) return;
  // What is shown keeps its place, since a finger may be on its way to it.
  const isNew = ({ id }) => !shown.some((each) => each.id === id);
  yield [...shown, ...(await complete).filter(isNew)];
}

/** The last word is looked up too, in case a middle name is left out or the first is misspelt. */
function shardsFor(typed, shards) {
  const words = fold(typed).trim().split(" ");
  return [...new Set([words.join(""), words.at(-1)])]
    .filter((letters) => shards.length && letters.length >= LETTERS_FOR_A_SHARD)
    .map((letters) => shards.findLast(({ start }) => start <= letters).url);
}
