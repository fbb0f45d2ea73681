/** Every fitted constant of the reader and the groups. `scripts/measure/tune-reader.ts` chooses them; see docs/groups.md. */
export const TUNED = {
  /** What a term counts for beside a plain word. */
  number: 4.5,
  negation: 1,
  stopWord: 0.1,

  /** The mixture's tempering, and its prior's weight as a share of the class. */
  sharpness: 3.5,
  smoothing: 0.1,

  /** The log odds of being right, for each unit of each sign. */
  consensus: 5,
  coverage: 2,
  resemblance: 3.5,
  nearestRight: 5.5,
  /** The likeness to the nearest right example that says nothing either way. */
  usualLikeness: 0.43,

  /** The mixture's share in the likeness by which ideas are read. */
  kindShare: 0.3,
  /** What all the undecided answers together count for against an idea, in examples. */
  background: 5,
  /** The fit from which an answer is read as an idea. */
  leastFit: 0.15,
  /** An answer is read as an idea only if its chance of being as right or as wrong is above this. */
  leastAgreement: 0.55,

  /** The chance of being of one kind above which two answers attract each other, and the more that an unmarked class needs. */
  threshold: 0.15,
  caution: 0.45,
  /** The weight of likeness beyond chance, beside that chance, and the share of meaning in it. */
  likeness: 1.4,
  meaningShare: 0.3,
  /** The weight of being as likely right. */
  agreement: 3,
  prod: 2,
  opposed: 0.3,
  lift: 1,
  wrongBelow: 0.5,
  least: 0.25,
  option: 0.4,
  kinds: 6,
  sizePow: 1,
  agreePow: 1,
  brev: 2,
  meaningUn: 0.6,
  negMis: 0,
  inter: -0.1,
        wc: 1,
 spread:0.4, likeUn:4,
 sameAs: 0.3, absol:0.3, 
 near: 0.5,
};
