// What a teacher can do to ideas. Each edit returns the changes that it comes to, and changes what it names and no more.
import { sort } from 'd3-array';
import {
  checklistOf,
  decided,
  DISMISSED_PATTERNS,
  IDEAS,
  isExact,
  isPoint,
  isUnplaced,
  pointsOf,
  unset,
  type Answer,
  type Change,
} from '../gradebook';
import { excerptOf } from './answers';
import { RIGHT_COLOUR } from './colours';
import { Draft, type EditContext } from './draft';
import { cardOf, cardsOf } from './holdings';
import { earnsPart, isUnchecked, membersToSort, ownSuggestions, shownOn } from './members';
import { ideaNamed, plainName, stillQuotes, titleWithout } from './names';
import { isMissedPoint } from './needs';
import { withOptionExamples } from './options';
import { ideaOf, type Subject } from './subjects';
import type { Card } from './types';
import { editedStarter, joinedStarters, type StarterEdit } from './written-starter';

function drafted(context: EditContext, edit: (draft: Draft) => void): Change[] {
  const draft = new Draft(context);
  edit(draft);
  return withOptionExamples(context, draft.changes);
}

function namedIdea(context: EditContext, draft: Draft, name: string): string {
  return ideaNamed(context.ideas, name) ?? draft.createIdea({ colour: RIGHT_COLOUR }, { name });
}

function refusersOf({ gradebook }: EditContext, question: string, idea: string, there: Card | undefined): Answer[] {
  const holders = new Set(there?.students);
  return gradebook.answers.filter(
    (answer) => answer.question === question && answer.refused?.includes(idea) && !holders.has(answer.student),
  );
}

/** Whether an edit would take a point out of its mark scheme, by making it part of another of the question's ideas. */
export function losesPoint({ gradebook }: Pick<EditContext, 'gradebook'>, card: Card, idea: string): boolean {
  const question = gradebook.questions.find(({ id }) => id === card.question);
  return card.worth !== undefined && idea !== card.idea && Boolean(question?.ideas?.some(({ id }) => id === idea));
}

/**
 * Puts a card under another idea, with the feedback, starter, verdict, examples and refusals that it has under its
 * question. `there` is that idea's own card under the question.
 */
function carry(context: EditContext, draft: Draft, card: Card, idea: string, there: Card | undefined): void {
  const { question } = card;
  const answers = draft.answersOf({ question, students: shownOn(card) });
  // What was said of a card that has since been emptied is not said of this one. A point or an idea with examples needs no card.
  const known = draft.entry(question, idea);
  if (!there && !known.examples?.length && known.source !== 'bank' && !isPoint(known))
    draft.editEntry(question, idea, { wrong: undefined, feedback: undefined });
  if (card.idea !== undefined) {
    const [from, to] = [draft.entry(question, card.idea), draft.entry(question, idea)];
    const feedback = [...new Set([to.feedback, from.feedback])].filter(Boolean).join('\n\n') || undefined;
    // The card that is joined keeps whatever verdict it shows.
    const isOpen = !there || there.verdict === 'unknown' || there.verdict === card.verdict;
    const wrong = to.wrong ?? (isOpen ? from.wrong : undefined);
    const examples = from.examples ? [...new Set([...(to.examples ?? []), ...from.examples])] : to.examples;
    const verdict = { wrong: isPoint(from) || isPoint(to) ? false : wrong };
    const { starter, spare } = joinedStarters(to.starter, from.starter);
    draft.editEntry(question, idea, { ...from, ...to, ...verdict, feedback, starter, examples, source: to.source });
    // With its examples, the idea that is left would be suggested again.
    draft.editEntry(question, card.idea, Object.fromEntries(Object.keys(from).map((field) => [field, undefined])));
    draft.editEntry(question, card.idea, { joined: idea, starter: spare });
    draft.unplace(answers, card.idea);
    // On a checklist, to tick one of two ideas that prove to be the same is to tick it, and to leave one blank says nothing.
    if (draft.holdsSeveral(question)) draft.liftRefusal(draft.answersOf(card), idea);
    else draft.refuse(refusersOf(context, question, card.idea, there), idea);
  }
  draft.place(answers, idea, card.spans);
}

/**
 * Names the cards' idea. The name of another of the class's ideas puts the cards under that one. With `here`, they part
 * from the rest of their idea, which keeps its name.
 */
export function rename(context: EditContext, cards: readonly Card[], name: string, here = false): Change[] {
  return drafted(context, (draft) => {
    const [{ idea, colour }] = cards;
    const meant = ideaNamed(context.ideas, name);
    // Under its own name, a card cannot part from its idea.
    if (here && idea !== undefined && meant === idea) return;
    if (meant !== undefined && cards.some((card) => losesPoint(context, card, meant))) return;
    const answers = cards.flatMap((card) => draft.answersOf({ ...card, students: shownOn(card) }));
    const named = { name, quoted: (cards[0].quoted && stillQuotes(name, cards[0].name, answers)) || undefined };
    if (idea !== undefined && (meant === idea || (meant === undefined && !here))) {
      draft.setIdea(idea, { ...decided(context.decisions, IDEAS).get(idea), ...named });
      return;
    }
    const target = meant ?? draft.createIdea({ colour }, named.quoted ? named : { name });
    for (const card of cards) carry(context, draft, card, target, cardOf(context.holdings, card.question, target));
    if (plainName(name) === plainName(cards[0].name)) draft.placeTwins(cards[0], target);
  });
}

/** Gives a verdict under the card's question only. Undefined leaves it to the marks again. A point takes none. */
export function judge(context: EditContext, card: Card, wrong: boolean | undefined): Change[] {
  if (card.worth !== undefined) return [];
  return drafted(context, (draft) => draft.editEntry(card.question, draft.adopt(card), { wrong }));
}

/** What the teacher says of a card's `membersToSort`. With no verdict and no other card, they join the card's idea. */
export interface Settlement {
  /** The members that do not belong with the rest. */
  strays?: readonly string[];
  verdict?: 'wrong' | 'right';
  sameAs?: Card;
}

/** Sorts one card: places its members, and refuses the strays for that idea, which leaves them free to join another. */
export function settle(context: EditContext, card: Card, { strays = [], verdict, sameAs }: Settlement): Change[] {
  const { question } = card;
  const isStray = new Set(strays);
  const students = membersToSort(card).filter((student) => !isStray.has(student));
  return drafted(context, (draft) => {
    const kept = draft.answersOf({ question, students });
    const out = draft.answersOf({ question, students: [...isStray] });
    draft.setRead([...kept, ...out]);
    // Where every member is a stray, they do not share an idea at all.
    if (kept.length === 0) return draft.keepOff(out, card);
    const surestFirst = sort(kept, ({ student }) => student !== students[0]);
    const idea = draft.adopt(sameAs ?? { ...card, students, name: titleWithout(card.name, out, surestFirst) });
    // These very answers were in view, which outweighs an earlier refusal of theirs.
    draft.liftRefusal(kept, idea);
    // Of a checked idea, only the suggestions were asked about. It stays an idea of its own.
    if (sameAs && card.idea !== undefined && isUnchecked(card)) {
      draft.unplace(out, card.idea);
      carry(context, draft, { ...card, students }, idea, { ...sameAs, students: [...sameAs.students, ...students] });
    }
    draft.place(kept, idea, card.spans);
    // A stray may show the other card's idea in another of its sentences.
    if (sameAs && draft.holdsSeveral(question)) draft.keepOff(out, card);
    else draft.refuse(out, idea);
    if (verdict && card.worth === undefined) draft.editEntry(question, idea, { wrong: verdict === 'wrong' });
  });
}

/** Accepts, unread, all that each question's own scheme suggests, but for the points that Marking asks about. */
export function acceptAll(context: EditContext): Change[] {
  return drafted(context, (draft) => {
    for (const card of cardsOf(context.holdings)) {
      const students = ownSuggestions(card);
      if (card.idea === undefined || earnsPart(card) || students.length === 0) continue;
      const answers = draft.answersOf({ ...card, students });
      draft.place(answers, card.idea);
      draft.setRead(answers, false);
    }
  });
}

/** Sets the feedback under the card's question only. */
export function comment(context: EditContext, card: Card, feedback: string): Change[] {
  return drafted(context, (draft) =>
    draft.editEntry(card.question, draft.adopt(card), { feedback: feedback.trim() || undefined }),
  );
}

/** Writes parts of the starter, under the subject's question only. */
export function writeStarter(context: EditContext, subject: Subject, edit: StarterEdit): Change[] {
  return drafted(context, (draft) => {
    const idea = ideaOf(subject) ?? draft.adopt(subject as Card);
    const studentsWords = context.gradebook.answers
      .filter(({ question }) => question === subject.question)
      .flatMap((answer) => [answer.text, excerptOf(answer, isMissedPoint(subject) ? {} : subject)]);
    const starter = editedStarter(draft.entry(subject.question, idea).starter, edit, studentsWords);
    draft.editEntry(subject.question, idea, { starter });
  });
}

/** Only its mark scheme takes a point away, or divides it. */
export function merge(context: EditContext, card: Card, target: Card): Change[] {
  if (card.worth !== undefined) return [];
  return drafted(context, (draft) => carry(context, draft, card, draft.adopt(target), target));
}

/** Makes some of a card's students an idea of their own, with the same verdict and feedback. */
export function split(context: EditContext, card: Card, part: Pick<Card, 'name' | 'students'>): Change[] {
  if (card.worth !== undefined) return [];
  return drafted(context, (draft) => {
    const leaving = new Set(part.students);
    const kept = draft.adopt({ ...card, students: card.students.filter((student) => !leaving.has(student)) });
    const parted = { ...card, ...part, idea: undefined, colour: RIGHT_COLOUR };
    if (draft.holdsSeveral(card.question)) draft.refuse(draft.answersOf(parted), kept);
    else draft.unplace(draft.answersOf(parted), kept);
    const { wrong, feedback, marks } = draft.entry(card.question, kept);
    draft.editEntry(card.question, draft.adopt(parted), { wrong, feedback, marks });
  });
}

/** Taking some answers out of a group says that the rest stay. Left free, they would follow their likes. */
function holdRest(context: EditContext, draft: Draft, answers: readonly Answer[], target: Card | string): void {
  const leaving = new Set(answers.map(({ student }) => student));
  const [{ question }] = answers;
  // Even one answer follows another of its option, or an equal number.
  const asked = context.gradebook.questions.find(({ id }) => id === question);
  const isChoice = asked !== undefined && answers.some((answer) => isExact(answer, asked));
  for (const card of context.holdings.get(question)?.cards ?? []) {
    if ((card.idea !== undefined && !isChoice) || (typeof target !== 'string' && card.key === target.key)) continue;
    const students = card.students.filter((student) => !leaving.has(student));
    if (students.length > (isChoice ? 0 : 1) && students.length < card.students.length)
      draft.adopt({ ...card, students });
  }
}

/** The teacher picked these very answers, which outweighs an earlier refusal of theirs. */
function placePicked(context: EditContext, draft: Draft, answers: readonly Answer[], target: Card | string): void {
  const idea = typeof target === 'string' ? namedIdea(context, draft, target) : draft.adopt(target);
  draft.liftRefusal(answers, idea);
  draft.place(answers, idea);
  draft.setRead(answers);
}

/**
 * Takes answers to one question out of their ideas, and puts them under a card or the idea of a name. Where they hold
 * several ideas, they keep the others.
 */
export function move(context: EditContext, answers: readonly Answer[], target: Card | string): Change[] {
  return drafted(context, (draft) => {
    if (draft.holdsSeveral(answers[0].question)) return placePicked(context, draft, answers, target);
    draft.unplace(answers);
    placePicked(context, draft, answers, target);
    holdRest(context, draft, answers, target);
  });
}

/** Puts answers to one question under a card, or the idea of a name, as well as the cards that they are on. */
export function alsoPlace(context: EditContext, answers: readonly Answer[], target: Card | string): Change[] {
  return drafted(context, (draft) => {
    placePicked(context, draft, answers, target);
    const [{ question }] = answers;
    if (draft.holdsSeveral(question)) return;
    const picked = new Set(answers.map(({ student }) => student));
    for (const card of context.holdings.get(question)?.cards ?? []) {
      const isTarget = typeof target !== 'string' && card.key === target.key;
      if (!isTarget && card.students.some((student) => picked.has(student))) draft.adopt(card);
      // Once placed, an answer is no longer suggested for the card on which the teacher found it.
      const students = ownSuggestions(card).filter((student) => picked.has(student));
      if (card.idea !== undefined) draft.place(draft.answersOf({ ...card, students }), card.idea);
    }
  });
}

/** Where answers hold several ideas, only a refusal keeps one from being suggested again. */
function refuseOn(draft: Draft, answers: readonly Answer[], card: Card): void {
  const members = new Set([...card.students, ...card.suggested]);
  const onCard = answers.filter(({ student }) => members.has(student));
  draft.keepOff(onCard, card);
  draft.setRead(onCard);
}

/** Takes answers out of one card's idea, and leaves them under any others. */
export function takeOut(context: EditContext, answers: readonly Answer[], card: Card): Change[] {
  const onCard = answers.filter(({ student }) => card.students.includes(student));
  const hasOthers = ({ ideas = [] }: Answer): boolean => ideas.some((idea) => idea !== card.idea);
  return drafted(context, (draft) => {
    if (draft.holdsSeveral(card.question)) return refuseOn(draft, answers, card);
    draft.unplace(onCard.filter(hasOthers), card.idea);
    draft.setApart(onCard.filter((answer) => !hasOthers(answer)));
    draft.setRead(onCard);
  });
}

/** Takes answers to one question out of every group. Their points stay as they are. */
export function setApart(context: EditContext, answers: readonly Answer[]): Change[] {
  return drafted(context, (draft) => {
    const question = answers.at(0)?.question ?? '';
    if (draft.holdsSeveral(question)) {
      const cards = context.holdings.get(question)?.cards ?? [];
      for (const card of cards) if (card.worth === undefined) refuseOn(draft, answers, card);
    } else draft.setApart(answers);
    draft.setRead(answers);
  });
}

/** Puts a pattern's answers, under any questions, under the idea of this name. */
export function namePattern(context: EditContext, answers: readonly Answer[], name: string): Change[] {
  return drafted(context, (draft) => {
    draft.place(answers, namedIdea(context, draft, name));
    draft.setRead(answers);
  });
}

/** Says which answers show an idea, and which do not. */
export function review(
  context: EditContext,
  idea: string,
  accepted: readonly Answer[],
  refused: readonly Answer[],
): Change[] {
  return drafted(context, (draft) => {
    draft.place(accepted, idea);
    draft.refuse(refused, idea);
    draft.setRead([...accepted, ...refused]);
  });
}

/** The suggestions that were turned down, on answers that are still under no idea. An untick is none. */
export function turnedDown({ gradebook }: Pick<EditContext, 'gradebook'>): { answer: Answer; idea: string }[] {
  const byPoints = gradebook.questions.filter((question) => question.onPaper || pointsOf(question).length > 0);
  const checklists = new Map(byPoints.map((question) => [question.id, checklistOf(question).map(({ id }) => id)]));
  return gradebook.answers.flatMap((answer) => {
    if (!answer.refused || !isUnplaced(answer)) return [];
    const listed = checklists.get(answer.question);
    return answer.refused.flatMap((idea) => (listed?.includes(idea) ? [] : { answer, idea }));
  });
}

/** Lets the dismissed patterns and the suggestions that were turned down be offered again. */
export function bringBack(context: EditContext): Change[] {
  return [
    ...[...decided(context.decisions, DISMISSED_PATTERNS).keys()].map((key) => unset(DISMISSED_PATTERNS, key)),
    ...drafted(context, (draft) =>
      turnedDown(context).forEach(({ answer, idea }) => draft.liftRefusal([answer], idea)),
    ),
  ];
}
