// What a teacher can do to ideas. Each edit returns the changes that it comes to, and changes what it names and no more.
import { sort } from 'd3-array';
import { decided, DISMISSED_PATTERNS, IDEAS, isExact, isUnplaced, unset, type Answer, type Change } from '../gradebook';
import { RIGHT_COLOUR } from './colours';
import { Draft, type EditContext } from './draft';
import { cardOf, cardsOf } from './holdings';
import { isUnchecked, membersToSort, ownSuggestions, shownOn } from './members';
import { ideaNamed, plainName, stillQuotes, titleWithout } from './names';
import { withOptionExamples } from './options';
import type { Card } from './types';

function drafted(context: EditContext, edit: (draft: Draft) => void): Change[] {
  const draft = new Draft(context);
  edit(draft);
  return withOptionExamples(context, draft.changes);
}

function namedIdea(context: EditContext, draft: Draft, name: string): string {
  return ideaNamed(context.ideas, name) ?? draft.createIdea({ colour: RIGHT_COLOUR }, { name });
}

/**
 * Puts a card under another idea, with the feedback, verdict, examples and refusals that it has under its question.
 * `there` is that idea's own card under the question.
 */
function carry(context: EditContext, draft: Draft, card: Card, idea: string, there: Card | undefined): void {
  const { question } = card;
  const answers = draft.answersOf({ question, students: shownOn(card) });
  // What was said of a card that has since been emptied is not said of this one. An idea with examples needs no card.
  if (!there && !draft.entry(question, idea).examples?.length && draft.entry(question, idea).source !== 'bank')
    draft.editEntry(question, idea, { wrong: undefined, feedback: undefined });
  if (card.idea !== undefined) {
    const [from, to] = [draft.entry(question, card.idea), draft.entry(question, idea)];
    const feedback = [...new Set([to.feedback, from.feedback])].filter(Boolean).join('\n\n') || undefined;
    // The card that is joined keeps whatever verdict it shows.
    const isOpen = !there || there.verdict === 'unknown' || there.verdict === card.verdict;
    const wrong = to.wrong ?? (isOpen ? from.wrong : undefined);
    const examples = from.examples ? [...new Set([...(to.examples ?? []), ...from.examples])] : to.examples;
    draft.editEntry(question, idea, { ...from, ...to, wrong, feedback, examples, source: to.source });
    // With its examples, the idea that is left would be suggested again.
    draft.editEntry(question, card.idea, Object.fromEntries(Object.keys(from).map((field) => [field, undefined])));
    draft.editEntry(question, card.idea, { joined: idea });
    draft.unplace(answers, card.idea);
    const holders = new Set(there?.students);
    const refusing = context.gradebook.answers.filter(
      (answer) =>
        answer.question === question && answer.refused?.includes(card.idea as string) && !holders.has(answer.student),
    );
    draft.refuse(refusing, idea);
  }
  draft.place(answers, idea);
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

/** Gives a verdict under the card's question only. Undefined leaves it to the marks again. */
export function judge(context: EditContext, card: Card, wrong: boolean | undefined): Change[] {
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
    if (kept.length === 0) {
      // Where every member is a stray, they do not share an idea at all.
      if (card.idea === undefined) draft.setApart(out);
      else draft.refuse(out, card.idea);
      return;
    }
    const surestFirst = sort(kept, ({ student }) => student !== students[0]);
    const idea = draft.adopt(sameAs ?? { ...card, students, name: titleWithout(card.name, out, surestFirst) });
    // These very answers were in view, which outweighs an earlier refusal of theirs.
    draft.liftRefusal(kept, idea);
    // Of a checked idea, only the suggestions were asked about. It stays an idea of its own.
    if (sameAs && card.idea !== undefined && isUnchecked(card)) {
      draft.unplace(out, card.idea);
      carry(context, draft, { ...card, students }, idea, { ...sameAs, students: [...sameAs.students, ...students] });
    }
    draft.place(kept, idea);
    draft.refuse(out, idea);
    if (verdict) draft.editEntry(question, idea, { wrong: verdict === 'wrong' });
  });
}

/** Accepts, unread, all that each question's own scheme suggests. */
export function acceptAll(context: EditContext): Change[] {
  return drafted(context, (draft) => {
    for (const card of cardsOf(context.holdings)) {
      const students = ownSuggestions(card);
      if (card.idea === undefined || students.length === 0) continue;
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

export function merge(context: EditContext, card: Card, target: Card): Change[] {
  return drafted(context, (draft) => carry(context, draft, card, draft.adopt(target), target));
}

/** Makes some of a card's students an idea of their own, with the same verdict and feedback. */
export function split(context: EditContext, card: Card, part: Pick<Card, 'name' | 'students'>): Change[] {
  return drafted(context, (draft) => {
    const leaving = new Set(part.students);
    const kept = draft.adopt({ ...card, students: card.students.filter((student) => !leaving.has(student)) });
    const parted = { ...card, ...part, idea: undefined, colour: RIGHT_COLOUR };
    draft.unplace(draft.answersOf(parted), kept);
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

/** Takes answers to one question out of their ideas, and puts them under a card or the idea of a name. */
export function move(context: EditContext, answers: readonly Answer[], target: Card | string): Change[] {
  return drafted(context, (draft) => {
    draft.unplace(answers);
    placePicked(context, draft, answers, target);
    holdRest(context, draft, answers, target);
  });
}

/** Puts answers to one question under a card as well as those that they are on. */
export function alsoPlace(context: EditContext, answers: readonly Answer[], target: Card): Change[] {
  return drafted(context, (draft) => {
    placePicked(context, draft, answers, target);
    const picked = new Set(answers.map(({ student }) => student));
    for (const card of context.holdings.get(target.question)?.cards ?? []) {
      if (card.key !== target.key && card.students.some((student) => picked.has(student))) draft.adopt(card);
      // Once placed, an answer is no longer suggested for the card on which the teacher found it.
      const students = ownSuggestions(card).filter((student) => picked.has(student));
      if (card.idea !== undefined) draft.place(draft.answersOf({ ...card, students }), card.idea);
    }
  });
}

/** Takes answers out of one card's idea, and leaves them under any others. */
export function takeOut(context: EditContext, answers: readonly Answer[], card: Card): Change[] {
  const onCard = answers.filter(({ student }) => card.students.includes(student));
  const hasOthers = ({ ideas = [] }: Answer): boolean => ideas.some((idea) => idea !== card.idea);
  return drafted(context, (draft) => {
    draft.unplace(onCard.filter(hasOthers), card.idea);
    draft.setApart(onCard.filter((answer) => !hasOthers(answer)));
    draft.setRead(onCard);
  });
}

export function setApart(context: EditContext, answers: readonly Answer[]): Change[] {
  return drafted(context, (draft) => {
    draft.setApart(answers);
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

/** The suggestions that were turned down, on answers that are still under no idea. */
export function turnedDown({ gradebook }: Pick<EditContext, 'gradebook'>): { answer: Answer; idea: string }[] {
  return gradebook.answers.flatMap(
    (answer) => (isUnplaced(answer) && answer.refused?.map((idea) => ({ answer, idea }))) || [],
  );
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
