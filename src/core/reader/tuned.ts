/** The fitted constants of the reader and the groups. docs/groups.md says how they were chosen, and what they give on other questions. */
export const TUNED = {
  /** What a number counts for beside a plain word. */
  number: 4.5,
  /** The mixture's tempering, and its prior's weight as a share of the class. */
  sharpness: 3.5,
  smoothing: 0.08,

  /** The log odds of being right: to start with, and for each unit of each sign. */
  start: -0.1,
  consensus: 5,
  coverage: 2.1,
  resemblance: 4.3,
  nearestRight: 6.2,
  denial: 1.7,
  /** The likeness to the nearest right example that says nothing either way. */
  usualLikeness: 0.36,

  /** The fit from which an answer is read as an idea, and what its likeness to the nearest example adds to its fit. */
  leastFit: 0.17,
  nearestExample: 0.37,
  /** What a placed or refused answer counts for in its group's vote, beside an undecided one. */
  placedVote: 12,
  /** The chances of being right above which an answer may be read as a right idea, and below which as a wrong one. */
  mayBeRight: 0.72,
  mayBeWrong: 0.47,
  /** The chance of being right below which a group of four is likely wrong, and how much lower it is for a larger one. */
  likelyWrong: 0.41,
  perSize: 0.12,

  /** The chance of being of one kind above which two answers attract each other. */
  threshold: 0.15,
  /** The weight of their likeness beside that chance, and the share of meaning in it. Meaning mostly tells right from wrong. */
  markedLikeness: 1.7,
  markedMeaning: 0.1,
  unmarkedLikeness: 3.2,
  unmarkedMeaning: 0.83,
  /** The more that two unmarked answers need, and how that moves with their chances of being right. */
  caution: 0.65,
  sameSide: 1.9,
  oppositeSides: 4,
  distance: 1.1,
  /** The likeness between two parts from which they may be joined after all. */
  leastRejoined: 0.27,
};
