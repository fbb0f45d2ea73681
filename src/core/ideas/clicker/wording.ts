// Texts as options: whole, short, and in one style.
import { sentenceSpans, type Span } from '../../text';
import { standsAlone } from '../names';

/** In characters. More cannot be read from the back of a room beside three others. */
export const LONGEST_OPTION = 140;

const PREAMBLE =
  /^(?:well(?:, *| +(?=(?:i|it|they|the|because|when|if)\b)))?(?:i (?:think|believe|guess)(?: that| this(?: is correct)?(?= because))? +)?(?:(?:(?:it|this|that)(?: is(?: the answer)?|[’']?s| happens| will happen) |i chose (?:this|it)(?: answer)? )?because[.,]? +(?!of\b))?(?:that (?=(?:the|there|they|it) ))?/i;

/** Capitals, full stops and "I think" would tell a teacher's wording from a student's. */
export function evened(given: string): string {
  const whole = given.trim().replace(/\s*\n\s*/g, '; ');
  const isShouted = !/\p{Ll}/u.test(whole) && standsAlone(whole);
  const text = isShouted ? whole.toLowerCase() : whole;
  return (text.replace(PREAMBLE, '') || text)
    .replace(/(?<!\.)[.;?]$/, '')
    .replace(/^(?:\p{Ll}(?=[\p{Ll}’'])|[ai](?= \p{L}{2}))/u, (first) => first.toUpperCase());
}

/** Whether a text only points at another answer: "For the same reason as 3". */
export const pointsElsewhere = (text: string): boolean =>
  /^(?:for )?(?:the )?same (?:reason|answer)\b|^(?:see|(?:same )?as) (?:above|before)\b/i.test(text);

/** A reason after the option that it explains. A model answer may open with that already. */
export function withChoice({ text, choice }: { text: string; choice?: string }): string {
  if (!choice || !text) return choice ?? text;
  const isOpened = text.startsWith(choice) && /^(?:$|\s*[,.:;)–-]|\s+because\b)/.test(text.slice(choice.length));
  return isOpened ? text : `${choice}: ${text}`;
}

/** The whole sentences that a span lies in. */
export function sentencesAround(text: string, { start, end }: Span): Span {
  const touched = sentenceSpans(text).filter((sentence) => sentence.start < end && sentence.end > start);
  return { start: touched.at(0)?.start ?? start, end: touched.at(-1)?.end ?? end };
}

const BELIEF = /^(?:(?:students? )?(?:thinks?|believes?|says?|assumes?|claims?)(?: that)?|myth:|misconception:) +/i;
const DESCRIPTION =
  /^(?:confus|mix(?:es|ed|ing) up|muddl|blam|ignor|forg[eo]t|mis(?:read|take|count)|treats|refers|talks|mentions|describes|repeats|restates|gives|uses|names|(?:add|subtract|multipl|divid|count|round|revers|swap)(?:s|es|ies|ed|ied|ing)\b|wrong|incorrect)/i;
const OMISSION =
  /^(?:(?:only|just|merely) (?:says|states|looks|mentions|describes|gives|names|repeats)|does(?: not|n[’']t) (?:say|mention|explain)|leaves out|omits|miss(?:es|ing)|incomplete|vague|too vague)\b|\bbut not (?:\p{L}+ )?(?:why|how|where|what|which)\b|^says\b.*\bbut not?\b|\b(?:no|without(?: an?)?)(?: \p{L}+)? (?:reason|explanation|units?|working)\b/iu;

/** Whether a wrong idea's name says that its answers leave something out, as in "Only says it is metal". They may be true. */
export const namesOmission = (name: string): boolean => OMISSION.test(name);

/** Whether a name speaks of the mistake, and not as somebody who makes it. */
export const describesMistake = (name: string): boolean =>
  DESCRIPTION.test(name.replace(BELIEF, '')) || namesOmission(name);

/** What a name asserts. Undefined for a label such as "Distance", or a description such as "Confuses mass and weight". */
export function claimIn(name: string): string | undefined {
  const claim = name.replace(BELIEF, '');
  const isPhrase = standsAlone(claim) || claim.split(' ').length > 3;
  return isPhrase && !DESCRIPTION.test(claim) ? claim : undefined;
}
