// Compares names as fans type them: without accents or punctuation, and with slips.

/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN = {
  ø: "o",
  ı: "i",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ħ: "h",
};
/** What people type when their keyboard lacks the letter. */
const SPELT_OUT = { ä: "ae", ö: "oe", ø: "oe", ü: "ue", å: "aa", đ: "dj" };

const swap = (text, letters) => text.replace(/[^ -~]/g, (letter) => letters[letter] ?? letter);

/** Plain words, each with a space before it. */
export function fold(text) {
  const bare = text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\p{M}'’‘ʼ`]/gu, "");
  return ` ${swap(bare, PLAIN)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()}`;
}

export function spellings(name) {
  const lower = name.toLowerCase().normalize("NFC");
  return [...new Set([lower, swap(lower, SPELT_OUT)])].map(fold);
}

/**
 * How many slips lie between `typed` and each start of `known`, by the length of that start.
 * A slip is a letter that is wrong, missing, extra, or swapped with the next.
 */
export function slipsToStarts(typed, known) {
  let [older, old] = [[], Array.from({ length: known.length + 1 }, (_, length) => length)];
  for (let i = 1; i <= typed.length; i++) {
    const row = [i];
    for (let j = 1; j <= known.length; j++) {
      const isSwap = i > 1 && typed[i - 1] === known[j - 2] && typed[i - 2] === known[j - 1];
      const replaced = old[j - 1] + Number(typed[i - 1] !== known[j - 1]);
      row[j] = Math.min(replaced, old[j] + 1, row[j - 1] + 1, isSwap ? older[j - 2] + 1 : Infinity);
    }
    [older, old] = [old, row];
  }
  return old;
}
