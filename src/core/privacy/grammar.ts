// Will, May, An and De are names, and "will", "may", "an" and "de" are in every other answer.
import { ENGLISH_STOP_WORDS } from '../text';

const PARTICLES = new Set('de del della der den di da das do dos du la le el al van von bin ibn'.split(' '));
const SPEAKS = /^(?:['’]s|\s+(?:said|says|told|tells|thinks|thought|reckons|wrote|helped|showed|and (?:i|me)))\b/i;
const DID_TO_ME = /^\s+\p{L}{2,}[^e\s]ed\s+(?:me|us|mine|it to me)\b/iu;
const IS_ADDRESSED = /(?:\b(?:ask|asked|thanks|copied|me and|according to|friend|partner)\s+|@)$/i;
const AFTER_PREPOSITION = /(?:\b(?:with|from|by|to|like|than)\s+|\s[-–—~]\s*)$/i;
const ENDS_CLAUSE = /^\s*(?:$|[.,;!?)])/;
const MODAL = /^(?:will|may|can)$/;
const AFTER_PRONOUN = /\b(?:i|it|we|you|he|she|they|there)\s+$/i;
const IS_OBJECT = /\b(?:told|helped|showed|taught|thank you|sorry|hi|hey|beside)\s+$/i;
const MAY_BE_OBJECT = /\b(?:for|of|off|about|behind|near|at|as|tell|help|and)\s+$/i;
const OPENS_CLAUSE = /(?:^|[.,;:!?("“]|\b(?:because|cause|but|so|and|when|think))\s*$/i;
const ADVERB = String.raw`(?:\s+(?:also|just|already|never|always|then|even|\p{L}{3,}ly))?`;
const beforeVerb = (verbs: string): RegExp => new RegExp(String.raw`^${ADVERB}\s+(?:${verbs})(?!\p{L})`, 'iu');
/** A modal takes the plain form of a verb, so whatever has one of these after it is no modal. */
const FINITE_VERB = beforeVerb(`(?:is|was|has|had|does|did)(?:n['’]?t)?|are|were|got|gave|knows|knew`);
const PAST_VERB = beforeVerb(
  String.raw`(?!shed|shred|embed)\p{L}+[^e\s]ed|agreed|disagreed|said|told|thought|wrote|taught|took|made|went|came|saw|drew|found|chose|sat|spoke|meant|forgot|kept|lent|stole|brought|heard|understood|began|ran|threw|held|sent|will|would|could|should|might|must|can['’]?t|won['’]?t`,
);
const PRESENT_VERB = beforeVerb(String.raw`(?!always|sometimes|perhaps|this|its|as)\p{L}+[^su\s]s`);
const AND = String.raw`(?:\s*[,&+/]\s*(?:and\s+)?|\s+(?:and|or|n)\s+)`;
const LISTED_NEXT = new RegExp(String.raw`^${AND}([\p{L}\p{M}]+)`, 'iu');
const LISTED_LAST = new RegExp(String.raw`([\p{L}\p{M}]+)${AND}$`, 'iu');
const OPENS_SENTENCE = /(?:^|[.!?:]\s)\s*$/;
const ASKS = /^\s+(?:an?|the|it|its|this|that|these|those|there|they)\s[^!?]*\?/;
const CONTEXT = 40;

export function isGrammar(word: string): boolean {
  return ENGLISH_STOP_WORDS.has(word) || PARTICLES.has(word);
}

/** "Will the ice melt?" has its capital only because it opens the question. */
export function opensQuestion(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(0, start - CONTEXT), start);
  const [sentence] = text.slice(end, end + 5 * CONTEXT).split(/\.\s/);
  return MODAL.test(text.slice(start, end).toLowerCase()) && OPENS_SENTENCE.test(before) && ASKS.test(sentence);
}

function modalIsPerson(before: string, after: string): boolean {
  if (FINITE_VERB.test(after) || AFTER_PREPOSITION.test(before) || IS_OBJECT.test(before)) return true;
  // "It will melted" is a slip of grammar.
  if (AFTER_PRONOUN.test(before)) return false;
  return (
    PAST_VERB.test(after) ||
    (OPENS_CLAUSE.test(before) && (PRESENT_VERB.test(after) || /^\s*(?:[,&]|and\b)/i.test(after))) ||
    (MAY_BE_OBJECT.test(before) && ENDS_CLAUSE.test(after))
  );
}

/** Whether the word of grammar between `start` and `end` stands where only a person could. */
export function standsForPerson(text: string, start: number, end: number, isName: (word: string) => boolean): boolean {
  const [before, after] = [text.slice(Math.max(0, start - CONTEXT), start), text.slice(end, end + CONTEXT)];
  const word = text.slice(start, end);
  const isModal = MODAL.test(word);
  const isClassmate = (other = word): boolean =>
    other !== word && isName(other) && (!isGrammar(other) || MODAL.test(other));
  const isInList =
    (isClassmate(LISTED_NEXT.exec(after)?.[1]) && !AFTER_PRONOUN.test(before)) ||
    (isClassmate(LISTED_LAST.exec(before)?.[1]) && (isModal || ENDS_CLAUSE.test(after)));
  if (isInList || SPEAKS.test(after) || DID_TO_ME.test(after) || IS_ADDRESSED.test(before)) return true;
  return isModal ? modalIsPerson(before, after) : AFTER_PREPOSITION.test(before) && ENDS_CLAUSE.test(after);
}
