/** The fitted constants of the reader and the groups. docs/methods/groups.md says how they were chosen, and what they give on other questions. */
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

/** The fitted constants of reading by sentence. docs/methods/points.md says how they were chosen, and what they give on other questions. */
export const BY_SENTENCE = {
  /** The share of meaning in a clause's row, and the number of uses at which a word has half its weight. */
  meaning: 0.55,
  rare: 0.5,
  /** The noise of what an idea is learnt from: its wording, a part of that, and an example or a ticked answer. */
  wordingNoise: 0.2,
  partNoise: 2,
  noise: 0.7,
  /** How many answers that do not show an idea the undecided ones count as: to start with, and for each that was picked for it. */
  background: 0.5,
  againstPicked: 1,
  /** The prior variance of how common an idea is. */
  constant: 0.2,
  /** What a clause loses to an idea that it fits better, and the whole answer's share beside its best clause. */
  rivalry: 0.5,
  whole: 0.3,
  /** The log odds: to start with, and for each unit of the class's mean fit, of an answer's lead over that, and of its length. */
  start: -2.2,
  commonness: 8,
  steepness: 14,
  length: 0.5,
  /** How far the steepness makes up for a class whose fits hardly differ. */
  evenness: 0.3,
  /** The prior variances of the teacher's leniency, to all and to answers of one kind, and the noise of a total. */
  leniency: 0.8,
  ownLeniency: 3,
  totalNoise: 0.4,
};
