// Measures what a follow-up offers and ticks as an old idea, through the app's own functions and by words alone.
// Usage: npx tsx scripts/measure/follow-up.ts BEETLE.csv [--tuning [FILE.csv...]]
// BEETLE.csv is in the plain layout, with `misconception` set where the raters found a contradiction. Without --tuning,
// it is measured on the two questions that the constants were chosen without. Beside each FILE.csv lies FILE.gold.json,
// which holds {gold: [[student, question, idea], ...]}.
import { readFileSync } from 'node:fs';
import { greatest, group, range, sum } from 'd3-array';
import { loadGradebook } from '../../src/cli/input';
import { followIdeas, linkOffers, linkQuestion, type ReadQuiz } from '../../src/core/followup';
import {
  answerKey,
  answersByQuestion,
  applyDecisions,
  IDEAS,
  keyOf,
  NO_DECISIONS,
  SCHEME_IDEAS,
  set,
  tickIdeas,
  withChanges,
  type Answer,
  type Change,
  type Gradebook,
  type Question,
} from '../../src/core/gradebook';
import { groupQuestions } from '../../src/core/groups';
import { cardsOf, holdingsOf, isLikelyHeld, suggestIdeas } from '../../src/core/ideas';
import { seededRandom, shuffled } from '../../src/core/math';

const CLASS_SIZE = 30;
const CLASSES = 20;
const IDEA = 'the idea';
const TARGET = { idea: IDEA, ids: [IDEA], name: IDEA, quoted: true, isPoint: false };
const STATES = ['marked', 'model answer only', 'nothing'] as const;

interface Side {
  question: Question;
  answers: Answer[];
  shows: (answer: Answer) => boolean;
}
type Pair = [before: Side, after: Side];

const DENIES_GAP = /(no|not|n.?t|without)( \w+){0,3} (gap|sep[ae]rat|break|damage)/i;
const GAP =
  /gap|sep[ae]rat|disconnect|(no|not|n.?t)( \w+){0,2} (connect|clos|complet)|open|incomplete|br(oken|eak)|damage|burn/i;
const JOINED = /connect|closed|complete|attached|hooked/i;
const saysGap = (text: string): boolean => GAP.test(text) && !DENIES_GAP.test(text);

/** The idea is that a voltage means a connection. It calls a reading of 0 a gap, and one of 1.5 a connection. */
function voltageSide([question, answers]: [Question, Answer[]]): Side {
  const says = /reading of 0/.test(question.text)
    ? saysGap
    : (text: string): boolean => !saysGap(text) && (JOINED.test(text) || DENIES_GAP.test(text));
  return { question, answers, shows: ({ misconception, text }) => misconception === true && says(text) };
}

function voltagePairs(beetle: Gradebook, wording: RegExp): Pair[] {
  const sides = answersByQuestion(beetle)
    .filter(([{ text }]) => wording.test(text))
    .map(voltageSide);
  const taught = sides.filter(({ answers, shows }) => answers.filter(shows).length >= 5);
  return taught.flatMap((before) => sides.flatMap((after): Pair[] => (after === before ? [] : [[before, after]])));
}

/** Half of each question's answers pose as a later quiz's, for its commonest idea. */
async function halvedPairs(file: string): Promise<Pair[]> {
  const { gold }: { gold: string[][] } = JSON.parse(readFileSync(file.replace(/csv$/, 'gold.json'), 'utf8'));
  const ideas = new Map(gold.map(([student, question, idea]) => [answerKey({ student, question }), idea]));
  const ideaOf = (answer: Answer): string | undefined => ideas.get(answerKey(answer));
  return answersByQuestion(await loadGradebook([file])).map(([question, all]) => {
    const [idea] = greatest(group(all.filter(ideaOf), ideaOf), ([, { length }]) => length) ?? [];
    const shows = (answer: Answer): boolean => idea !== undefined && ideaOf(answer) === idea;
    const later = shuffled(all, seededRandom(1));
    const first = later.splice(0, later.length / 2);
    const reference = first.find(({ score }) => score === question.max)?.text;
    return [
      { question, answers: first, shows },
      { question: { ...question, text: `Once more: ${question.text}`, reference }, answers: later, shows },
    ];
  });
}

function classOf([before, after]: Pair, seed: number): Pair {
  const [some, others] = [before, after].map(({ answers }) => answers.map(({ student }) => student));
  const drawn = new Set(shuffled([...new Set([...some, ...others])], seededRandom(seed)).slice(0, CLASS_SIZE));
  const cut = (side: Side): Side => ({ ...side, answers: side.answers.filter(({ student }) => drawn.has(student)) });
  return [cut(before), cut(after)];
}

function read(id: string, question: Question, answers: Answer[], changes: Change[], earlier?: ReadQuiz): ReadQuiz {
  const decisions = withChanges(NO_DECISIONS, [set(IDEAS, IDEA, { name: IDEA, quoted: true }), ...changes]);
  const students = answers.map(({ student }) => ({ id: student, name: student }));
  const gradebook = applyDecisions({ students, questions: [question], answers }, decisions);
  const suggestions = earlier ? suggestIdeas(gradebook, [earlier.gradebook]) : [];
  const holdings = holdingsOf({ gradebook, decisions }, groupQuestions(answersByQuestion(gradebook)), suggestions);
  return { assessment: { id, title: id }, gradebook, decisions, holdings };
}

/** The raters' word is hidden from the app, but for the marks. */
const asFiled = (answers: Answer[], isMarked = true): Answer[] =>
  answers.map(({ student, question, text, score }) => ({ student, question, text, score: isMarked ? score : null }));

interface Seen {
  isRight: boolean;
  shows: boolean;
  offered: boolean;
  ticked: boolean;
  tickedRight: boolean;
}

/** For a later quiz that is linked, and for one that is not: what becomes of each answer. */
function trial([before, after]: Pair, state: (typeof STATES)[number]): { seen: Seen[][]; isOffered: boolean } {
  const placed = before.answers.filter(before.shows).map((answer) => tickIdeas(answer, new Map([[IDEA, true]])));
  const first = read('first', before.question, asFiled(before.answers), [
    set(SCHEME_IDEAS, keyOf(before.question.id, IDEA), { wrong: true }),
    ...placed,
  ]);
  // Two questions may be worded alike and go with different circuits.
  const question = {
    ...after.question,
    text: `Now: ${after.question.text}`,
    ...(state === 'nothing' && { reference: undefined }),
  };
  const later = read('later', question, asFiled(after.answers, state === 'marked'), [], first);
  const linked = {
    ...later,
    decisions: withChanges(later.decisions, linkQuestion(later.decisions, question, TARGET, true)),
  };
  const followUp = followIdeas([first, linked]).find(({ key }) => key === IDEA)?.followUps[0];
  const guesses = new Map(followUp?.students.map(({ student, guess }) => [student.id, guess]));
  const cards = cardsOf(later.holdings).filter(({ idea }) => idea === IDEA);
  const rows = after.answers.map((answer, at): Seen[] => {
    const truth = { isRight: answer.score === question.max, shows: after.shows(answer) };
    const { is, sure = false } = guesses.get(answer.student) ?? {};
    const offered = cards.some(({ suggested }) => suggested.includes(answer.student));
    const ticked = offered && isLikelyHeld(cards, later.gradebook.answers[at], question);
    return [
      { ...truth, offered: is === 'holds', ticked: is === 'holds' && sure, tickedRight: is === 'right' && sure },
      { ...truth, offered, ticked, tickedRight: false },
    ];
  });
  return {
    seen: [0, 1].map((kind) => rows.map((row) => row[kind])),
    isOffered: linkOffers([first, later]).some(({ key }) => key === IDEA),
  };
}

function report(label: string, pairs: Pair[]): void {
  for (const state of STATES) {
    const trials = pairs.map((pair) => trial(pair, state));
    for (const [kind, linking] of ['linked', 'unlinked'].entries()) {
      const seen = trials.flatMap((each) => each.seen[kind]);
      const share = (part: keyof Seen, whole: keyof Seen): string => {
        const all = seen.filter((each) => each[whole]);
        const some = sum(all, (each) => Number(each[part]));
        return all.length > 0 ? `${some} of ${all.length} (${Math.round((100 * some) / all.length)}%)` : 'none';
      };
      const link = kind === 0 ? '' : `${sum(trials, ({ isOffered }) => Number(isOffered))} of ${trials.length}`;
      const figures = [
        share('isRight', 'ticked'),
        share('shows', 'ticked'),
        share('offered', 'shows'),
        share('isRight', 'offered'),
        share('shows', 'offered'),
        share('isRight', 'tickedRight'),
      ];
      console.log(`| ${[label, state, linking, ...figures, link].join(' | ')} |`);
    }
  }
}

const [beetleFile, tuning, ...files] = process.argv.slice(2);
const beetle = await loadGradebook([beetleFile]);
const readingOf = ({ question }: Side): string => `${/reading of ([\d.]+)/.exec(question.text)?.[1]} V`;
const directionOf = (pair: Pair): string => pair.map(readingOf).join(' to ');
const COLUMNS = [
  ...['pairs', 'later quiz has', 'link', 'ticked that are right', 'ticked that show it', 'showing it that are offered'],
  ...['offered that are right', 'offered that show it', 'ticked as right that are', 'link offered'],
];
console.log(`| ${COLUMNS.join(' | ')} |\n|${' --- |'.repeat(COLUMNS.length)}`);
if (tuning) {
  const pairs = voltagePairs(beetle, /^Explain why you got a voltage reading/);
  const isSame = ([before, after]: Pair): boolean => readingOf(before) === readingOf(after);
  report('the same reading', pairs.filter(isSame));
  report(
    'the other reading',
    pairs.filter((pair) => !isSame(pair)),
  );
  if (files.length > 0) report('halves', (await Promise.all(files.map(halvedPairs))).flat());
} else {
  for (const pair of voltagePairs(beetle, /^What does a voltage reading of [\d.]+ tell you/)) {
    report(`${directionOf(pair)}, all`, [pair]);
    report(
      `${directionOf(pair)}, ${CLASSES} classes of ${CLASS_SIZE}`,
      range(CLASSES).map((seed) => classOf(pair, seed + 1)),
    );
  }
}
