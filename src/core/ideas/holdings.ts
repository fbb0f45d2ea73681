import { group, sum } from 'd3-array';
import {
  answersByQuestion,
  decided,
  IDEAS,
  isExact,
  isPoint,
  isReadBySentence,
  isUnplaced,
  judgeByMarks,
  keyOf,
  mayShowIdeas,
  mostlyLostMarks,
  questionsById,
  SCHEME_IDEAS,
  type Answer,
  type Decisions,
  type Question,
  type Quiz,
} from '../gradebook';
import type { Group, QuestionGroups } from '../groups';
import { withColours } from './colours';
import { quotedIdeas } from './names';
import { withChoices } from './reasons';
import { maySuggest } from './suggest';
import type { Card, Holdings, QuestionHoldings, Suggestion } from './types';

type Members = Omit<Card, 'question' | 'quoted' | 'colour'>;

const QUOTES = 3;
const NO_GROUP: Group = {
  key: '',
  name: '',
  verdict: 'unknown',
  students: [],
  quotes: [],
  tellingWords: [],
  missingWords: [],
};

const isOpenTo = (answer: Answer | undefined, idea: string): boolean =>
  answer !== undefined && isUnplaced(answer) && !answer.refused?.includes(idea);

/** Where answers are read by sentence, being under one idea says nothing about another. */
const mayAlsoShow = (answer: Answer | undefined, idea: string): boolean =>
  answer !== undefined && !answer.apart && !answer.refused?.includes(idea);

/** Where the sentence starts that puts a student in a group. A whole answer starts at 0. */
export function startIn({ spans }: Pick<Group, 'spans'>, student: string): number {
  return spans?.get(student)?.start ?? 0;
}

export function withStudents(found: Group, students: string[]): Group {
  const members = new Set(students);
  const staying = found.quotes.filter((student) => members.has(student));
  const quotes = [...new Set([...staying, ...students.slice(0, QUOTES)])].slice(0, found.quotes.length || QUOTES);
  return { ...found, students, quotes };
}

/** Whether most of an unnamed group have been placed under one idea since the groups were found. */
function isAdopted({ students }: Group, placed: Map<string, string[]>, groups: Group[]): boolean {
  const members = new Set(students);
  return [...placed].some(([idea, holders]) => {
    const before = new Set(groups.find((found) => found.idea === idea)?.students);
    return 2 * holders.filter((student) => members.has(student) && !before.has(student)).length > members.size;
  });
}

/** The group that a new idea was made from. Of groups that overlap, it is the unnamed one that is mostly its students. */
function sourceOf(students: string[], groups: Group[]): Group {
  const holders = new Set(students);
  const shareOf = (found: Group): number =>
    found.students.filter((student) => holders.has(student)).length / Math.max(holders.size, found.students.length);
  const isSource = (found: Group): boolean =>
    found.spans ? found.idea === undefined && shareOf(found) > 0.5 : found.students.includes(students[0]);
  return groups.find(isSource) ?? NO_GROUP;
}

/** The groups as the teacher's placements leave them. They may be a step behind, so no placement is taken from them. */
function membersOf(question: Question, answers: Map<string, Answer>, groups: Group[]): Members[] {
  const { examples = [], ideas: listed = [] } = question;
  const isTaught = (idea: string): boolean => examples.some(({ ideas }) => ideas?.includes(idea));
  const placed = new Map<string, string[]>();
  for (const { student, ideas = [] } of answers.values()) {
    for (const idea of ideas) (placed.get(idea) ?? placed.set(idea, []).get(idea))?.push(student);
  }
  const cards = groups.map((found): Members => {
    const { idea } = found;
    const isLoose = (student: string): boolean | undefined =>
      answers.get(student)?.loose?.includes(startIn(found, student));
    const students = idea === undefined ? found.students.filter((student) => !isLoose(student)) : found.students;
    if (found.spans) {
      const open = students.filter((student) => mayAlsoShow(answers.get(student), idea ?? ''));
      if (idea === undefined)
        return { ...withStudents(found, isAdopted(found, placed, groups) ? [] : open), suggested: [] };
      const holders = new Set(placed.get(idea));
      const isListed = holders.size > 0 || listed.some(({ id }) => id === idea);
      return {
        ...withStudents(found, [...new Set([...students.filter((student) => holders.has(student)), ...holders])]),
        suggested: isListed ? open.filter((student) => !holders.has(student)) : [],
      };
    }
    if (idea === undefined || !(placed.has(idea) || isTaught(idea))) {
      const free = students.filter((student) => isOpenTo(answers.get(student), idea ?? ''));
      return { ...withStudents(found, free), idea: undefined, suggested: [] };
    }
    const examples = new Set(placed.get(idea));
    const drawn = new Set(students.filter((student) => isOpenTo(answers.get(student), idea)));
    // To give the very option or number that the idea stands for is more than a likeness.
    const isSure = (student: string): boolean => isExact(answers.get(student) as Answer, question);
    const sure = students.filter((student) => examples.has(student) || (drawn.has(student) && isSure(student)));
    return {
      ...withStudents(found, [...new Set([...sure, ...examples])]),
      suggested: [...drawn].filter((student) => !isSure(student)),
    };
  });
  for (const [idea, students] of placed) {
    if (cards.some((card) => card.idea === idea)) continue;
    // A new idea stands where the group that it came from stood.
    const source = sourceOf(students, groups);
    const position = cards.findIndex(({ key }) => key === source.key) + 1;
    cards.splice(position, 0, { ...withStudents(source, students), key: idea, idea, suggested: [] });
  }
  return cards.filter(({ students, suggested }) => students.length + suggested.length > 0);
}

/** Adds what resembles an idea's examples elsewhere. Such an answer stays in its own group meanwhile. */
function withSuggestions(
  cards: Members[],
  answers: Map<string, Answer>,
  suggestions: Suggestion[],
  isOpen: (answer: Answer, idea: string) => boolean,
): Members[] {
  const open = group(
    suggestions.filter(({ student, idea }) => {
      const answer = answers.get(student);
      return answer && isOpen(answer, idea) && !answer.refused?.includes(idea);
    }),
    ({ idea }) => idea,
  );
  const newcomers = [...open]
    .filter(([idea]) => !cards.some((card) => card.idea === idea))
    .map(([idea, own]): Members => {
      const tellingWords = [...new Set(own.flatMap(({ words }) => words))];
      return { ...NO_GROUP, key: idea, idea, tellingWords, suggested: [] };
    });
  return [...cards, ...newcomers].map((card) => {
    const more = card.idea === undefined ? undefined : open.get(card.idea);
    if (!more) return card;
    const suggested = [...new Set([...card.suggested, ...more.map(({ student }) => student)])];
    return { ...card, suggested, borrowed: suggested.slice(card.suggested.length) };
  });
}

const teachersWord = (wrong: boolean) => ({ verdict: wrong ? 'wrong' : 'right', basis: 'teacher' }) as const;

/** A mark is for a whole answer, so only the groups, which compare an idea's holders with the rest, may judge by marks. */
function sentenceJudgement(card: Members, wrong: boolean | undefined): Partial<Group> {
  if (wrong !== undefined) return { ...teachersWord(wrong), likely: undefined, fallsShort: undefined };
  return card.basis === 'teacher' ? { verdict: 'unknown', basis: undefined } : {};
}

/** The answers whose marks judge an idea: its holders'. Marked wrong, its suggestions stand in while it has none, as in a second class. */
function judgesOf(
  { students, suggested, borrowed = [] }: Members,
  answers: Map<string, Answer>,
  question: Question,
): Answer[] {
  const answersOf = (some: string[]): Answer[] => some.flatMap((student) => answers.get(student) ?? []);
  if (students.length > 0) return answersOf(students);
  const own = answersOf(suggested.slice(0, suggested.length - borrowed.length));
  return judgeByMarks(own, question)?.verdict === 'wrong' ? own : [];
}

/** An idea's verdict under one question: the teacher's, or else what its own holders' marks or the model answer say. */
function judgementOf(card: Members, wrong: boolean | undefined, holders: Answer[], question: Question): Partial<Group> {
  const { verdict, basis, partlyRight }: Partial<Group> =
    wrong === undefined
      ? (judgeByMarks(holders, question) ?? (card.basis === 'reference' ? card : NO_GROUP))
      : teachersWord(wrong);
  const fallsShort = (verdict === 'right' && mostlyLostMarks(holders, question)) || undefined;
  return { verdict, basis, partlyRight, fallsShort };
}

/** Whether the groups are of just these answers, and nothing has been decided about any of them. */
function standAsFound({ groups, ungrouped, blank }: QuestionGroups, all: Answer[]): boolean {
  const size = sum(groups, ({ students }) => students.length) + ungrouped.length + blank.length;
  return (
    size === all.length &&
    groups.every(({ idea }) => idea === undefined) &&
    all.every((answer) => isUnplaced(answer) && !answer.refused && !answer.loose)
  );
}

function holdingsUnder(
  question: Question,
  all: Answer[],
  decisions: Decisions,
  found: QuestionGroups | undefined,
  suggestions: Suggestion[],
  quotedIds: Set<string>,
): QuestionHoldings {
  if (found && suggestions.length === 0 && standAsFound(found, all)) {
    const cards = found.groups.map((each) => ({ ...each, suggested: [], question: question.id, quoted: true }));
    return { question: question.id, cards: withColours(cards), ungrouped: found.ungrouped, blank: found.blank };
  }
  const answers = new Map(all.map((answer) => [answer.student, answer]));
  const members = membersOf(question, answers, found?.groups ?? []);
  const carded = new Set(members.flatMap(({ students, suggested }) => [...students, ...suggested]));
  const isLeft = (student: string): boolean => answers.has(student) && !carded.has(student);
  const blank = new Set(found?.blank.filter(isLeft));
  const ungrouped = [...new Set([...(found?.ungrouped ?? []), ...answers.keys()])].filter(
    (student) => isLeft(student) && !blank.has(student),
  );

  const ideas = decided(decisions, IDEAS);
  const bySentence = isReadBySentence(question, all);
  const isOpen = (answer: Answer, idea: string): boolean =>
    bySentence ? !answer.apart && !answer.ideas?.includes(idea) : maySuggest(answer, idea, quotedIds);
  const cards = withSuggestions(members, answers, suggestions, isOpen)
    .map((card) => {
      if (card.idea === undefined) return { ...card, question: question.id, quoted: true };
      // Until an import has listed it, an idea that a file names goes by that name.
      const { name = card.idea, quoted = false, colour } = ideas.get(card.idea) ?? {};
      const entry = decided(decisions, SCHEME_IDEAS).get(keyOf(question.id, card.idea)) ?? {};
      const { wrong, feedback, source } = entry;
      const holders = judgesOf(card, answers, question);
      return {
        ...card,
        ...(bySentence ? sentenceJudgement(card, wrong) : judgementOf(card, wrong, holders, question)),
        ...(isPoint(entry) && { ...sentenceJudgement(card, false), worth: entry.marks / question.max }),
        question: question.id,
        // An idea that goes by another class's words comes without them.
        name: name || card.name,
        quoted,
        colour,
        feedback,
        source,
      };
    })
    .filter(({ key, verdict }) => verdict !== 'right' || members.some((card) => card.key === key));
  return { question: question.id, cards: withColours(cards), ungrouped, blank: [...blank] };
}

/** An idea that only marks call wrong is not held by an answer that has since been marked right. */
function withoutRightAnswers(found: QuestionHoldings, answers: Answer[], wrong: Set<string>): QuestionHoldings {
  const isInDoubt = ({ idea, verdict, basis, spans }: Card): boolean =>
    idea !== undefined && wrong.has(idea) && verdict !== 'right' && basis !== 'teacher' && !spans;
  const right = new Set(answers.flatMap((answer) => (answer.rightSince ? answer.student : [])));
  if (right.size === 0) return found;
  const rest = (students: string[]): string[] => students.filter((student) => !right.has(student));
  const cards = found.cards
    .map((card) => (isInDoubt(card) ? { ...card, ...withStudents(card, rest(card.students)) } : card))
    .filter(({ students, suggested }) => students.length + suggested.length > 0);
  const carded = new Set(cards.flatMap(({ students, suggested }) => [...students, ...suggested]));
  const left = new Set(found.cards.flatMap(({ students }) => students.filter((student) => !carded.has(student))));
  return { ...found, cards, ungrouped: [...found.ungrouped, ...left] };
}

/**
 * Who holds which idea: the one answer to that, of which every count, card, map, trend, slip and export is a view.
 * The teacher's placements and refusals always win over `groups` and `suggestions`, however stale those are.
 */
export function holdingsOf(
  { gradebook, decisions }: Pick<Quiz, 'gradebook' | 'decisions'>,
  groups: readonly QuestionGroups[],
  suggestions: readonly Suggestion[] = [],
): Holdings {
  const found = new Map(groups.map((each) => [each.question, each]));
  const quoted = quotedIdeas(decisions);
  const suggested = group(suggestions, ({ question }) => question);
  const byQuestion = answersByQuestion(gradebook);
  const holdings = new Map(
    byQuestion
      .filter(([question]) => mayShowIdeas(question))
      .map(([question, answers]) => [
        question.id,
        holdingsUnder(question, answers, decisions, found.get(question.id), suggested.get(question.id) ?? [], quoted),
      ]),
  );
  const wrong = new Set(cardsOf(holdings).flatMap(({ idea, verdict }) => (verdict === 'wrong' ? (idea ?? []) : [])));
  for (const [question, answers] of byQuestion) {
    const own = holdings.get(question.id);
    if (own && wrong.size > 0) holdings.set(question.id, withoutRightAnswers(own, answers, wrong));
  }
  const answersTo = new Map(byQuestion.map(([{ id }, answers]) => [id, answers]));
  return withChoices({ questions: questionsById(gradebook), answersTo: (id) => answersTo.get(id) ?? [] }, holdings);
}

export function cardsOf(holdings: Holdings): Card[] {
  return [...holdings.values()].flatMap(({ cards }) => cards);
}

/** The idea's card under a question, where somebody holds it there. */
export function cardOf(holdings: Holdings, question: string, idea: string): Card | undefined {
  return holdings.get(question)?.cards.find((card) => card.idea === idea && card.students.length > 0);
}
