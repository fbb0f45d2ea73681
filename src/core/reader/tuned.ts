/** The fitted constants of the reader and the groups. docs/groups.md says how they were chosen, and what they give on other questions. */
export const TUNED = {
  /** What a number counts for beside a plain word. */
  number: 5.5,
  /** The mixture's tempering, and its prior's weight as a share of the class. */
  sharpness: 3.5,
  smoothing: 0.08,

  /** The log odds of being right: to start with, and for each unit of each sign. */
  start: -0.1,
  consensus: 5,
  coverage: 2.5,
  resemblance: 3.5,
  nearestRight: 5.5,
  /** The likeness to the nearest right example that says nothing either way. */
  usualLikeness: 0.37,

  /** The fit from which an answer is read as an idea, and what its likeness to the nearest example adds to its fit. */
  leastFit: 0.18,
  nearestExample: 0.4,
  /** What a placed answer counts for in its group's vote, beside an undecided one. */
  placedVote: 7,
  /** The chance of being right above which an answer may be read as a right idea. */
  surelyRight: 0.69,
  /** The chance of being right below which a group of four is likely wrong, and how much lower it is for a larger one. */
  likelyWrong: 0.47,
  perSize: 0.1,

  /** The chance of being of one kind above which two answers attract each other. */
  threshold: 0.15,
  /** The weight of their likeness beside that chance, and the share of meaning in it. Meaning mostly tells right from wrong. */
  markedLikeness: 1.4,
  markedMeaning: 0.1,
  unmarkedLikeness: 4,
  unmarkedMeaning: 0.8,
  /** The more that two unmarked answers need, what it takes off that both are surely right or surely wrong, and what it adds that they differ. */
  caution: 0.6,
  agreement: 2.7,
  disagreement: 2.5,
  cap: 9,
  pow: 1,
};
