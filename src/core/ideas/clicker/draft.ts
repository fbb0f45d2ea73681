// Chooses a clicker question's options. A wrong one needs a reason to be thought false, beyond a lost mark.
import { greatest, least, max, min, sort } from 'd3-array';
import { pointsOf, type Question } from '../../gradebook';
import { MASK, type Mask } from '../../privacy';
import { readStatements, type Standing, type Statements } from '../../reader';
import { plainName } from '../names';
import type { Card } from '../types';
import { rightAnswers, wrongIdeas, type Candidate, type ClickerQuiz, type WrongIdea } from './candidates';
import { withChoice } from './wording';

const MOST_WRONG = { written: 3, choice: 4 };
/** An answer that merely differs from the right ones counts as a rival to them when so many give it, or more if they share no word of their own. */
const RIVAL = { holders: 3, share: 0.1, wideShare: 0.2 };
/** A question asks for a name when this share of its right answers are a few words that make no clause. */
const NAMED_SHARE = 0.2;
const NAME_WORDS = 3;
const CLAUSE = /^(?:i|it|its|they|there|he|she|we|you|if|when)\b/i;
/** A student's right answer may stand in for the model answer when it has this share of its terms. */
const AS_COMPLETE = 0.4;
/** Only so many of an idea's answers are typical enough to be chosen for their length. */
const TYPICAL = 3;
/** The right option stands out when it is longer than every other by this factor and this many characters. */
const STANDS_OUT = { factor: 1.25, characters: 10 };

export interface Options {
  /** Empty where nothing is known to be right. */
  right: string;
  wrong: string[];
  /** For other wrong ideas, which may be true. Only the teacher makes one an option. */
  spare: string[];
}

interface Option extends Candidate {
  idea: WrongIdea;
}

/** What options are judged against. */
interface Setting {
  statements: Statements;
  rightChoices: ReadonlySet<string>;
  classSize: number;
  /** A partly right answer could have been given some of the marks. */
  hasPartMarks: boolean;
  /** A word or two is a right answer, so that another word is a wrong one. */
  asksForName: boolean;
}

const textsOf = (some: readonly Candidate[]): string[] => some.map(({ text }) => text);
const isName = ({ text }: Candidate): boolean => text.split(' ').length <= NAME_WORDS && !CLAUSE.test(text);

/** Those of an idea's wordings that there is reason to think false. */
function falseWordings({ basis, holders, wordings }: WrongIdea, setting: Setting): Candidate[] {
  const { statements, rightChoices, classSize, hasPartMarks, asksForName } = setting;
  if (basis === 'exact') return wordings;
  const wronglyChosen = wordings.filter(({ choice }) => choice && rightChoices.size > 0 && !rightChoices.has(choice));
  if (wronglyChosen.length > 0) return wronglyChosen;
  const standing = (...some: Standing[]): Candidate[] =>
    wordings.filter(({ text }) => some.includes(statements.standingOf(text)));
  const named = wordings.filter(({ text, isTeachers }) => isTeachers && statements.standingOf(text) !== 'agrees');
  if (named.length > 0) return named;
  const against = standing('refuses', 'contradicts');
  if (against.length > 0) return against;

  const hasOwnWord = statements.shareOwnWord(textsOf(wordings));
  // One odd answer does not speak for its group.
  const ifMost = (some: Candidate[]): Candidate[] => (2 * some.length >= wordings.length ? some : []);
  const differing = ifMost(standing('foreign', 'unclear'));
  // An answer that only falls short is made of the right answers' words.
  if (basis === 'named') return hasOwnWord ? differing : [];
  if (holders < 2 || wordings.some(({ choice }) => choice)) return [];
  // Most groups that are only called wrong, or got nothing where marks are all or nothing, are true as far as they go.
  const isRival = holders >= Math.max(RIVAL.holders, (hasOwnWord ? RIVAL.share : RIVAL.wideShare) * classSize);
  if (basis === 'marks' && hasPartMarks && isRival) return differing;
  return asksForName && hasOwnWord && wordings.some(isName) ? ifMost(standing('foreign')) : [];
}

function isSameIdea(a: Option, b: Option, statements: Statements): boolean {
  if (a.choice !== b.choice) return false;
  if (plainName(a.text) === plainName(b.text)) return true;
  // The teacher has kept these apart, and options and numbers are told apart exactly.
  if ([a, b].every(({ idea, isTeachers }) => isTeachers ?? idea.basis === 'exact')) return false;
  if (a.idea.sameAs === b.idea.key || b.idea.sameAs === a.idea.key) return true;
  // "It is connected" and "There is no gap" are both the right answer turned around.
  if ([a, b].every(({ text }) => statements.standingOf(text) === 'contradicts')) return true;
  return statements.saySame(a.text, b.text) || statements.saySame(a.idea.wordings[0].text, b.idea.wordings[0].text);
}

/** What could be the right option: the teacher's words, and then students' that say as much, the fullest first. */
function keysAmong(right: Candidate[], statements: Statements): Candidate[] {
  const stated = right.filter(({ isTeachers }) => isTeachers);
  const given = right.filter(({ isTeachers }) => !isTeachers);
  const spelt = given.filter(({ text }) => !statements.hasSlip(text));
  // With no model answer to check it against, only a typical answer will do: a short one may have been marked kindly.
  if (stated.length === 0) return (spelt.length > 0 ? spelt : given).slice(0, TYPICAL);
  const fullness = ({ text }: Candidate): number => max(stated, (model) => statements.covers(text, model.text)) ?? 0;
  return [
    ...stated,
    ...sort(
      spelt.filter((one) => fullness(one) >= AS_COMPLETE),
      (one) => -fullness(one),
    ),
  ];
}

/** The first whose length would not give it away, or else the shortest. */
function keyBeside(wrong: string[], keys: Candidate[]): Candidate | undefined {
  const longest = max(wrong, ({ length }) => length) ?? Infinity;
  const limit = Math.max(longest * STANDS_OUT.factor, longest + STANDS_OUT.characters);
  return keys.find(({ text }) => text.length <= limit) ?? least(keys, ({ text }) => text.length);
}

export function draftOptions(quiz: ClickerQuiz, question: Question, cards: readonly Card[], mask: Mask): Options {
  function usable(all: Candidate[]): Candidate[] {
    // A bare letter says nothing without the paper that it was printed on.
    const said = all.filter(({ text }) => question.kind === 'written' || !/^[A-H]{1,3}$/.test(text));
    // A hidden name would set an option apart.
    const nameless = said.filter(({ text, isTeachers }) => isTeachers ?? !mask(text).includes(MASK));
    return nameless.length > 0 ? nameless : said;
  }
  const right = usable(rightAnswers(quiz, question, cards));
  const truths = [
    ...textsOf(right),
    ...pointsOf(question).flatMap(({ name, accept = [] }) => [name ?? [], accept].flat()),
  ];
  const plainTruths = new Set(truths.map(plainName));
  const ideas = wrongIdeas(quiz, question, cards).map((idea) => ({
    ...idea,
    wordings: usable(idea.wordings).filter(({ text, choice }) => choice ?? !plainTruths.has(plainName(text))),
  }));
  const statements = readStatements(question, truths, textsOf(ideas.flatMap(({ wordings }) => wordings)));
  const setting: Setting = {
    statements,
    rightChoices: new Set(right.flatMap(({ choice }) => choice ?? [])),
    classSize: quiz.answersTo(question.id).length,
    hasPartMarks: question.max > 1,
    asksForName: right.filter(isName).length >= Math.max(1, NAMED_SHARE * right.length),
  };
  const keys = keysAmong(right, statements);
  const keyLength = min(keys, ({ text }) => text.length) ?? 0;

  const [wrong, spare]: Option[][] = [[], []];
  function add(list: Option[], idea: WrongIdea, wordings: Candidate[]): void {
    const best = greatest(
      wordings.slice(0, wordings.at(0)?.isTeachers || idea.basis === 'exact' ? 1 : TYPICAL),
      (a, b) =>
        Number(statements.hasSlip(b.text)) - Number(statements.hasSlip(a.text)) ||
        Math.abs(b.text.length - keyLength) - Math.abs(a.text.length - keyLength),
    );
    if (!best) return;
    const option = { ...best, idea };
    if (![...wrong, ...spare].some((other) => other.idea === idea || isSameIdea(option, other, statements)))
      list.push(option);
  }
  for (const idea of ideas) add(wrong, idea, falseWordings(idea, setting));
  for (const idea of ideas)
    add(
      spare,
      idea,
      idea.wordings.filter(({ text }) => statements.standingOf(text) !== 'agrees'),
    );

  const taken = wrong.slice(0, MOST_WRONG[question.kind === 'choice' ? 'choice' : 'written']);
  const key = keyBeside(textsOf(taken), keys);
  return {
    right: key ? withChoice(key) : '',
    wrong: taken.map(withChoice),
    spare: [...wrong.slice(taken.length), ...spare].map(withChoice),
  };
}
