// Apart from the other languages' lists, which the app's first load can do without.

// The usual list holds words that carry an answer: "more", "same", "before", "up", numerals.
const ENGLISH = `a an the this that these those it its it's itself they them their they're there there's that's thats
  i i'm im i've ive i'd me my we our us you your you're u he she his her him who which what when where why how
  am is are was were be been being do does did done doing have has had having will would shall should can could may might must
  get gets got getting go goes went going make makes made
  and or but so as if then than because cause cuz bc since therefore thus also too very really just
  of to in on at by for from with into onto about through some any such
  think thought believe know guess answer reason chose picked well`;

/** English words that say nothing by themselves. No negation is among them. */
export const ENGLISH_STOP_WORDS: ReadonlySet<string> = new Set(ENGLISH.split(/\s+/));
