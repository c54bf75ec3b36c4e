// Suggests catalogue entries for what has been typed. The server alone decides what a name means.

const MOST_SUGGESTIONS = 8;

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
function fold(text) {
  const bare = text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\p{M}'’‘ʼ`]/gu, "");
  return ` ${swap(bare, PLAIN)
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()}`;
}

function spellings(name) {
  const lower = name.toLowerCase().normalize("NFC");
  return [...new Set([lower, swap(lower, SPELT_OUT)])].map(fold);
}

/** Equal matches keep the catalogue's order, which has the best known first. */
export function createSearch(entries) {
  const index = entries.map((entry) => {
    const names = spellings(entry.name);
    const aliases = (entry.aliases ?? []).flatMap(spellings);
    const joined = [...names, ...aliases].map((each) => each.replaceAll(" ", "")).join("|");
    return { entry, names, aliases, joined };
  });

  return (typed) => {
    const query = fold(typed);
    if (query === " ") return [];
    const starts = query.match(/ \S+/g);
    const letters = query.replaceAll(" ", "");
    const hasStarts = (name) => starts.every((start) => name.includes(start));
    const tiers = [
      ({ names, aliases }) => names.includes(query) || aliases.includes(query),
      ({ names }) => names.some((name) => `${name} `.includes(`${query} `)),
      ({ names }) => names.some(hasStarts),
      ({ aliases }) => aliases.some(hasStarts),
      ({ joined }) => joined.includes(letters),
    ];
    const candidates = index.filter(({ joined }) => joined.includes(starts[0].trim()));
    const found = new Set(tiers.flatMap((fits) => candidates.filter(fits)));
    const best = [...found].slice(0, MOST_SUGGESTIONS);
    return best.map(({ entry, names }) => ({
      ...entry,
      alias: names.some(hasStarts)
        ? null
        : entry.aliases?.find((alias) => spellings(alias).some(hasStarts)),
    }));
  };
}
