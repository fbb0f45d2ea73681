import { group } from 'd3-array';
import {
  areParagraphs,
  decided,
  decisionKey,
  decisionOn,
  hasFullMarks,
  IDEAS,
  isPoint,
  isReadBySentence,
  keyOf,
  PLACEMENTS,
  pointsOf,
  questionsById,
  SCHEME_IDEAS,
  set,
  type Answer,
  type Change,
  type Idea,
  type Placement,
  type Question,
  type Quiz,
  type SchemeIdea,
} from '../gradebook';
import { RIGHT_COLOUR } from './colours';
import { findingKey } from './findings';
import { cardOf, cardsOf, startIn } from './holdings';
import { ideaNamed, standsAlone, titleFrom } from './names';
import type { Card, Holdings } from './types';

/** What an edit starts from. */
export interface EditContext extends Pick<Quiz, 'gradebook' | 'decisions'> {
  holdings: Holdings;
  /** The class's ideas that somebody holds, by id: those that a name can mean. */
  ideas: ReadonlyMap<string, Idea>;
  newId: () => string;
}

/** Whether a question's answers hold ideas side by side, so that an edit to one must leave the others alone. */
export function holdsSeveralIdeas(question: Question, answers: readonly Answer[]): boolean {
  return question.onPaper === true || pointsOf(question).length > 0 || isReadBySentence(question, answers);
}

const without = (ideas: string[] = [], idea: string): string[] => ideas.filter((other) => other !== idea);

/** The changes of one edit, each of which sees those before it. */
export class Draft {
  readonly #context: EditContext;
  readonly #changes = new Map<string, Change>();
  /** Ideas that a group has joined in this edit. */
  readonly #joined = new Set<string>();
  readonly #several = new Map<string, boolean>();
  readonly #paragraphs = new Map<string, boolean>();
  #byQuestion: Map<string, Answer[]> | undefined;
  #questions: Map<string, Question> | undefined;

  constructor(context: EditContext) {
    this.#context = context;
  }

  get changes(): Change[] {
    return [...this.#changes.values()];
  }

  answersOf({ question, students }: Pick<Card, 'question' | 'students'>): Answer[] {
    const wanted = new Set(students);
    return this.#answersTo(question).filter(({ student }) => wanted.has(student));
  }

  holdsSeveral(id: string): boolean {
    if (!this.#several.has(id)) {
      const question = this.#context.gradebook.questions.find((each) => each.id === id);
      this.#several.set(id, question !== undefined && holdsSeveralIdeas(question, this.#answersTo(id)));
    }
    return this.#several.get(id) === true;
  }

  setIdea(id: string, idea: Idea): string {
    this.#make(set(IDEAS, id, idea));
    return id;
  }

  entry(question: string, idea: string): SchemeIdea {
    const key = keyOf(question, idea);
    const drafted = this.#changes.get(keyOf(SCHEME_IDEAS.name, key))?.value as SchemeIdea | undefined;
    return drafted ?? decided(this.#context.decisions, SCHEME_IDEAS).get(key) ?? {};
  }

  /** Lists the idea in the question's scheme. A field that the edit leaves undefined is cleared. */
  editEntry(question: string, idea: string, edit: SchemeIdea = {}): void {
    const fields = Object.entries({ ...this.entry(question, idea), joined: undefined, ...edit }).filter(
      ([, value]) => value !== undefined,
    );
    this.#make(set(SCHEME_IDEAS, keyOf(question, idea), Object.fromEntries(fields)));
  }

  /** Adds the idea to each answer's, except where it was refused. `spans` are the sentences that were in view. */
  place(answers: readonly Answer[], idea: string, spans?: Card['spans']): void {
    for (const question of new Set(answers.map((answer) => answer.question))) this.editEntry(question, idea);
    if (answers.length > 0) this.#nameIfNameless(idea, answers[0]);
    for (const answer of answers) {
      const isShort = this.#lacksFullMarks(answer);
      // Full marks have taken it out of its wrong ideas. From here on, it is placed with those marks in view.
      if (!isShort && this.#placement(answer).beforeFullMarks)
        this.#edit(answer, { ideas: answer.ideas ?? [], beforeFullMarks: undefined });
      const { ideas = answer.ideas ?? [], refused, starts = [] } = this.#placement(answer);
      if (refused?.includes(idea) || ideas.includes(idea)) continue;
      const start = spans?.get(answer.student)?.start;
      const others = starts.filter((each) => ideas.includes(each.idea));
      const seen = start !== undefined && { starts: [...others, { idea, start }] };
      this.#edit(answer, {
        ideas: [...ideas, idea],
        apart: undefined,
        ...seen,
        ...(isShort && { beforeFullMarks: true }),
      });
    }
  }

  /** Notes whether the teacher has read where these answers are placed. Nothing is learnt from unread ones. */
  setRead(answers: readonly Answer[], isRead = true): void {
    for (const answer of answers) {
      // The note covers all of an answer's ticks, and this edit is about one.
      const hasTicks = this.holdsSeveral(answer.question) && (answer.ideas ?? answer.refused) !== undefined;
      if (!hasTicks && Boolean(this.#placement(answer).unread) === isRead)
        this.#edit(answer, { unread: !isRead || undefined });
    }
  }

  /** Takes the answers out of one idea or, with none given, out of all. */
  unplace(answers: readonly Answer[], idea?: string): void {
    for (const answer of answers) {
      const { ideas = answer.ideas } = this.#placement(answer);
      if (ideas?.length) this.#edit(answer, { ideas: idea === undefined ? [] : without(ideas, idea) });
    }
  }

  setApart(answers: readonly Answer[]): void {
    for (const answer of answers) this.#edit(answer, { ideas: [], apart: true });
  }

  /** Keeps the answers off one card. Those that hold several ideas stay on their other cards. */
  keepOff(answers: readonly Answer[], card: Card): void {
    if (card.idea !== undefined) return this.refuse(answers, card.idea);
    if (!this.holdsSeveral(card.question)) return this.setApart(answers);
    for (const answer of answers)
      this.#edit(answer, { loose: [...(this.#placement(answer).loose ?? []), startIn(card, answer.student)] });
  }

  refuse(answers: readonly Answer[], idea: string): void {
    for (const answer of answers) {
      const { ideas, refused } = this.#placement(answer);
      this.#edit(answer, { ideas: ideas && without(ideas, idea), refused: [...without(refused, idea), idea] });
    }
  }

  liftRefusal(answers: readonly Answer[], idea: string): void {
    for (const answer of answers) {
      const { refused } = this.#placement(answer);
      if (refused?.includes(idea)) this.#edit(answer, { refused: without(refused, idea) });
    }
  }

  /** Makes a group an idea, if it is not one, with its answers as the examples. Returns the idea's id. */
  adopt(card: Card): string {
    const answers = this.answersOf(card);
    const idea = card.idea ?? this.#namesake(card, answers) ?? this.createIdea(card, { name: card.name, quoted: true });
    this.editEntry(card.question, idea);
    this.place(answers, idea, card.spans);
    this.placeTwins(card, idea);
    return idea;
  }

  /** Unnamed wrong groups of one title count as one finding, so they become one idea together. */
  placeTwins(card: Card, idea: string): void {
    if (card.idea !== undefined) return;
    const { holdings } = this.#context;
    const key = findingKey(card);
    for (const twin of cardsOf(holdings))
      if (twin.question !== card.question && findingKey(twin) === key && !cardOf(holdings, twin.question, idea))
        this.place(this.answersOf(twin), idea);
  }

  /** A new idea in the card's colour. */
  createIdea({ colour }: Pick<Card, 'colour'>, idea: Idea): string {
    return this.setIdea(this.#context.newId(), colour === RIGHT_COLOUR ? idea : { ...idea, colour });
  }

  /** The class's idea that a group's own name means, unless joining it would merge two cards or meet a refusal. */
  #namesake({ name, question }: Card, answers: Answer[]): string | undefined {
    const idea = standsAlone(name) ? ideaNamed(this.#context.ideas, name) : undefined;
    if (idea === undefined || this.#joined.has(idea) || answers.some(({ refused }) => refused?.includes(idea)))
      return undefined;
    if (cardOf(this.#context.holdings, question, idea) || isPoint(this.entry(question, idea))) return undefined;
    this.#joined.add(idea);
    return idea;
  }

  /** An idea that came without a name keeps the title under which the teacher first saw it here. */
  #nameIfNameless(id: string, answer: Answer): void {
    const { decisions, holdings } = this.#context;
    const idea = decided(decisions, IDEAS).get(id);
    if (idea?.name !== '' || this.#changes.has(keyOf(IDEAS.name, id))) return;
    const title = holdings.get(answer.question)?.cards.find((card) => card.idea === id)?.name;
    this.setIdea(id, { ...idea, name: title || titleFrom(answer), quoted: true });
  }

  #lacksFullMarks(answer: Answer): boolean {
    const question = (this.#questions ??= questionsById(this.#context.gradebook)).get(answer.question);
    return question !== undefined && !hasFullMarks(answer, question);
  }

  #answersTo(question: string): Answer[] {
    this.#byQuestion ??= group(this.#context.gradebook.answers, (answer) => answer.question);
    return this.#byQuestion.get(question) ?? [];
  }

  #placement(answer: Answer): Placement {
    const key = decisionKey(answer);
    const drafted = this.#changes.get(keyOf(PLACEMENTS.name, key))?.value as Placement | undefined;
    return drafted ?? decisionOn(answer, decided(this.#context.decisions, PLACEMENTS)) ?? { text: answer.text };
  }

  #edit(answer: Answer, edit: Partial<Placement>): void {
    const { question } = answer;
    const bySentence = this.#paragraphs.get(question) ?? areParagraphs(this.#answersTo(question));
    this.#paragraphs.set(question, bySentence);
    const placement = { ...this.#placement(answer), ...edit, ...(bySentence && { bySentence }) };
    this.#make(set(PLACEMENTS, decisionKey(answer), placement));
  }

  #make(change: Change): void {
    this.#changes.set(keyOf(change.kind.name, change.key), change);
  }
}
