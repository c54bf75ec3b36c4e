// Stadium Spotter: the photo or the facts, and a compass for each miss.

import { h, outsideLink } from "../parts/dom.js";
import { factCard } from "../parts/facts.js";
import { icon, ICONS } from "../parts/icons.js";
import { distance } from "../parts/measures.js";

const COMPASS = {
  N: "north",
  NE: "north-east",
  E: "east",
  SE: "south-east",
  S: "south",
  SW: "south-west",
  W: "west",
  NW: "north-west",
};

function photo({ url, author, licence, licence_url: licenceUrl }, solution) {
  const alt = solution?.name ?? "Part of the mystery ground";
  return h(
    "figure.photo",
    h("img", { src: url, alt, width: 960, height: 640 }),
    h(
      "figcaption.small",
      `Photo: ${author}, cropped · `,
      outsideLink(licenceUrl, licence),
      solution?.photo_source && [" · ", outsideLink(solution.photo_source, "Source")],
    ),
  );
}

function clues({ play: { clues: shown, solution }, isNews }) {
  return [
    shown.photo && photo(solution?.photo ?? shown.photo, solution),
    factCard("The ground", solution?.facts ?? shown.facts, { isLastNew: isNews && !solution }),
  ];
}

function feedback({ feedback: { distance_km: km, direction } }) {
  if (!direction) return null;
  const bearing = Object.keys(COMPASS).indexOf(direction) * 45;
  return h(
    "span.bearing",
    h("span", h("b", distance(km)), " ", h("span.small", COMPASS[direction])),
    h("span.compass", { "--bearing": `${bearing}deg` }, icon(ICONS.up)),
  );
}

export default {
  icon: "M3 11c0-4 18-4 18 0s-18 4-18 0v6c0 4 18 4 18 0v-6M6 8V3l3 1.5L6 6M17 8V3l3 1.5L17 6",
  hue: 60,
  teaser: "Find the ground by compass",
  prompt: () => "Which ground is it?",
  endlessRules: "Here the grounds are those of small clubs, which no day asks for.",
  hasMeasures: true,
  clues,
  feedback,
  caption: ({ solution }) => solution.city,
};
