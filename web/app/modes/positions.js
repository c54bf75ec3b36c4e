export const POSITIONS = {
  GK: "Goalkeeper",
  CB: "Centre-back",
  LB: "Left-back",
  RB: "Right-back",
  DM: "Defensive midfielder",
  CM: "Central midfielder",
  AM: "Attacking midfielder",
  LW: "Left winger",
  RW: "Right winger",
  CF: "Centre-forward",
};
