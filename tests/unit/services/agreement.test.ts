// Plays random edits on a stored class, through the importer, the database and the services that the screens use.
import 'fake-indexeddb/auto';
import fc from 'fast-check';
import Papa from 'papaparse';
import { findingKey } from '../../../src/core/ideas/findings';
import { expect, test, vi } from 'vitest';
import {
  allAnswersOf,
  applyDecisions,
  COUNTED_SITTINGS,
  MERGED,
  mergeQuestions,
  originOf,
  REMOVED,
  set,
  sittingOf,
  unset,
} from '../../../src/core/gradebook';
import { markAnswer } from '../../../src/core/gradebook/edits';
import { NO_HISTORY, recorded, travel } from '../../../src/core/gradebook/history';
import * as edits from '../../../src/core/ideas/edits';
import { cardsOf, holdingsOf } from '../../../src/core/ideas/holdings';
import { splitOff } from '../../../src/core/groups/split';
import { saveDecisions } from '../../../src/db/decisions';
import { newId } from '../../../src/db/ids';
import { openAssessment } from '../../../src/db/load';
import { db } from '../../../src/db/schema';
import { countBy, RULES } from '../../../src/features/shared/arrange/rules';
import { severalSittings } from '../../../src/features/shared/arrange/sittings';
import { applyFix } from '../../../src/services/import/fix';
import { importFiles } from '../../../src/services/import/import-files';
import { expectAgreement, expectDecisionsHold, nameOf, sorted } from '../../support/agreement';
import { settledQuiz } from '../../support/stored-quiz';

vi.stubGlobal('BUILD_ID', 'test');

const SAYINGS = [
  ['The heavier one falls faster', 'heavier things always fall faster', 'It is heavier so it falls faster'],
  ['Air pushes the small one up', 'The air pushes it up', 'air pushes up on the small one'],
  ['They land together', 'Both land together', 'they land together every time'],
];
const NAMES = 'Ada Bram Cleo Dev Esme Farid Gita Hal Ines Jun Kofi Lena Milo Nia'.split(' ');
/** They take the first places in the second week. Only a student who is in one quiz alone gets a new id from Fix. */
const NEWCOMERS = 'Otto Pia Quin Rex'.split(' ');
const WEEKS = [
  ['Which lands first, a ball or a marble?', 'What about a brick and a pebble?'],
  ['A hammer races a nut to the floor. Who wins?', 'Explain how a melon and a grape drop.'],
];

/** A quiz's first question is marked, and its second is not. Three students sit it twice. */
function fileOf(week, students) {
  const sittingRows = (name, row, attempt) =>
    WEEKS[week].map((question, column) => {
      const saying = (row + column + week + attempt - 1) % 3;
      const answer = row === 11 ? 'idk' : SAYINGS[saying][Math.floor(row / 3) % 3];
      return { name, badge: `b${row}`, question, answer, score: column ? '' : Number(saying === 2), max: 1, attempt };
    });
  const names = week === 0 ? NAMES : [...NEWCOMERS, ...NAMES.slice(NEWCOMERS.length)];
  const rows = names
    .slice(0, students)
    .flatMap((name, row) =>
      (row % 4 === 1 && row < 12 ? [1, 2] : [1]).flatMap((attempt) => sittingRows(name, row, attempt)),
    );
  return new File([Papa.unparse(rows)], `week ${week}.csv`);
}
const bring = async (week, students, classId) =>
  (
    await importFiles(
      [fileOf(week, students)],
      classId,
      async () => [0],
      () => {},
    )
  ).id;

function whoOf(quiz, answer) {
  const { question, student, sitting = '' } = originOf(answer);
  return `${quiz.assessment.id}|${question}|${sitting}|${nameOf(quiz, student)}`;
}
const answerOf = ({ gradebook }, question, student) =>
  gradebook.answers.find((answer) => answer.question === question && answer.student === student);

/** Everything that the teacher has decided, under keys that outlast a change of ids. */
function factsOf(quizzes) {
  const facts = new Map();
  for (const quiz of quizzes) {
    for (const answer of allAnswersOf(quiz.gradebook)) {
      const who = whoOf(quiz, answer);
      if (answer.score !== null) facts.set(`mark ${who}`, answer.score);
      if (answer.apart) facts.set(`placed ${who}`, 'apart');
      if (answer.ideas) facts.set(`placed ${who}`, sorted(answer.ideas).join());
      for (const idea of answer.refused ?? []) facts.set(`refused ${who}|${idea}`, true);
    }
    for (const { idea, question, name, basis, verdict, feedback, students } of cardsOf(quiz.holdings)) {
      if (idea === undefined || students.length === 0) continue;
      const where = `${quiz.assessment.id}|${question}|${idea}`;
      facts.set(`name ${idea}`, name);
      if (basis === 'teacher') facts.set(`verdict ${where}`, verdict);
      if (feedback) facts.set(`feedback ${where}`, feedback);
    }
  }
  return facts;
}

/** Each gives its changes, and which facts it may alter: by their kind, and whose they are. */
const EDITS = {
  place: ({ quiz, picked, target, own, here }) => [
    edits.move(quiz, picked, target),
    { placed: own(picked), refused: own(picked), emptied: here },
  ],
  placeNew: ({ quiz, picked, name, own, here }) => [
    edits.move(quiz, picked, name),
    { placed: own(picked), refused: own(picked), emptied: here },
  ],
  placeToo: ({ quiz, picked, target, own }) => [
    edits.alsoPlace(quiz, picked, target),
    { placed: own(picked), refused: own(picked) },
  ],
  setApart: ({ quiz, picked, own, here }) => [edits.setApart(quiz, picked), { placed: own(picked), emptied: here }],
  refuse({ quiz, offer, own }) {
    if (!offer) return undefined;
    const answers = quiz.gradebook.answers.filter(
      ({ question, student }) => question === offer.question && offer.suggested.includes(student),
    );
    const [accepted, refused] = [0, 1].map((side) => answers.filter((_, place) => place % 2 !== side));
    return [edits.review(quiz, offer.idea, accepted, refused), { placed: own(accepted), refused: own(refused) }];
  },
  rename: ({ quiz, card, name, flag, members, here }) => [
    edits.rename(quiz, [card], name, flag),
    {
      name: (key) => key.endsWith(card.idea),
      placed: members,
      ...(card.idea && { verdict: here, feedback: here, 'new refusal': here }),
    },
  ],
  judge: ({ quiz, card, flag, here }) => [
    edits.judge(quiz, card, flag),
    { verdict: (key) => here(key) && (!card.idea || key.endsWith(card.idea)) },
  ],
  comment: ({ quiz, card, name, here }) => [
    edits.comment(quiz, card, `On ${name}`),
    { feedback: (key) => here(key) && (!card.idea || key.endsWith(card.idea)) },
  ],
  merge: ({ quiz, card, target, members, here }) =>
    card !== target && [
      edits.merge(quiz, card, target),
      { placed: members, verdict: here, feedback: here, 'new refusal': here },
    ],
  split({ quiz, card, answers, members, here }) {
    const part = splitOff(
      quiz.gradebook.questions.find(({ id }) => id === card.question),
      answers,
      card.students,
    );
    return part && [edits.split(quiz, card, part), { placed: members, 'new verdict': here, 'new feedback': here }];
  },
  mark: ({ picked, flag, own }) => [picked.map((answer) => markAnswer(answer, Number(flag))), { mark: own(picked) }],
};

const at = (things, place) => things[place % things.length];
const twoOf = (things, { first, second }) => [
  at(things, first),
  at(things.toSpliced(first % things.length, 1), second),
];

/** Each gives its changes, where it can be done. `expectAgreement` checks what they leave of every answer. */
const ARRANGEMENTS = {
  chooseSitting({ gradebook: { otherSittings = [] } }, { first }) {
    const answer = at(otherSittings, first);
    return answer && [set(COUNTED_SITTINGS, answer.student, sittingOf(answer))];
  },
  countForAll({ reading, gradebook, decisions }, { first }) {
    const several = severalSittings(gradebook, reading.source.roster);
    const changes = countBy(at(RULES, first), { filed: reading.gradebook, gradebook, decisions, several });
    return changes.length > 0 && changes;
  },
  mergeStudents({ gradebook }, chosen) {
    const [kept, other] = twoOf(gradebook.students, chosen);
    return [set(MERGED.student, other.id, kept.id)];
  },
  mergeQuestions: ({ gradebook: { questions }, decisions }, chosen) =>
    questions.length > 1 && mergeQuestions(decisions, ...twoOf(questions, chosen)),
  removeStudent: ({ gradebook }, { first }) => [set(REMOVED.student, at(gradebook.students, first).id, true)],
  removeQuestion: ({ gradebook: { questions } }, { first }) =>
    questions.length > 1 && [set(REMOVED.question, at(questions, first).id, true)],
  takeBack({ decisions }, { first }) {
    const all = [...Object.values(MERGED), ...Object.values(REMOVED)].flatMap((kind) =>
      [...(decisions.get(kind.name)?.keys() ?? [])].map((id) => unset(kind, id)),
    );
    return all.length > 0 && [at(all, first)];
  },
};

/** Whose answers count, under which names: what a re-import or Fix must leave as the teacher arranged it. */
const arrangementOf = (quiz) =>
  quiz.gradebook.answers
    .map((answer) => `${nameOf(quiz, answer.student)}|${answer.question}|${whoOf(quiz, answer)}`)
    .filter((line) => !/Milo|Nia/.test(line))
    .sort();

function contextOf(quiz, { first, second, flag }) {
  const cards = cardsOf(quiz.holdings).filter(({ students }) => students.length > 0);
  const card = cards[first % cards.length];
  const beside = cards.filter(({ question }) => question === card.question);
  const offers = cardsOf(quiz.holdings).filter(({ suggested }) => suggested.length > 0);
  const answers = quiz.gradebook.answers.filter(({ question }) => question === card.question);
  const own = (some) => (key) => some.some((answer) => `${key}|`.includes(`${whoOf(quiz, answer)}|`));
  return {
    ...{ quiz, card, answers, flag, own },
    target: beside[second % beside.length],
    offer: offers[first % offers.length],
    picked: answers.filter((_, place) => (place + second) % 5 === 0),
    name: ['Weight', 'Wind', 'weight', SAYINGS[0][0]][second % 4],
    members: own(answers.filter(({ student }) => card.students.includes(student))),
    here: (key) => key.includes(`${quiz.assessment.id}|${card.question}|`),
  };
}

/** The facts that differ though the edit did not name them. */
function unnamedChanges(before, after, allowed, quiz) {
  // Touching a group pins its answers to an idea. That says nothing new if no two findings become one by it.
  const groupOf = new Map(
    cardsOf(quiz.holdings).flatMap((card) =>
      card.idea
        ? []
        : card.students.map((student) => [
            `placed ${whoOf(quiz, answerOf(quiz, card.question, student))}`,
            findingKey(card),
          ]),
    ),
  );
  const pinned = new Map();
  const isPinned = (key) =>
    groupOf.has(key) &&
    (pinned.get(after.get(key)) ?? pinned.set(after.get(key), groupOf.get(key)).get(after.get(key))) ===
      groupOf.get(key);
  const stillHeld = (key) =>
    quiz.gradebook.answers.some(
      (answer) =>
        key.includes(`|${answer.question}|`) &&
        after
          .get(`placed ${whoOf(quiz, answer)}`)
          ?.split(',')
          .includes(key.split('|').at(-1)),
    );

  return sorted([...before.keys(), ...after.keys()]).filter((key) => {
    const [kind] = key.split(' ');
    if (before.get(key) === after.get(key) || allowed[kind]?.(key)) return false;
    if (kind === 'name') return before.has(key) && after.has(key);
    if (kind === 'placed') return !isPinned(key);
    if (!before.has(key)) return !allowed[kind === 'refused' ? 'new refusal' : `new ${kind}`]?.(key);
    return !(allowed.emptied?.(key) && kind !== 'mark' && kind !== 'refused' && !stillHeld(key));
  });
}

const ACTIONS = [...Object.keys(EDITS), ...Object.keys(ARRANGEMENTS), 'undo', 'reimport', 'fix'];
const step = fc.record({
  action: fc.constantFrom(...ACTIONS, 'refuse', 'rename', 'undo', 'fix'),
  week: fc.constantFrom(0, 1),
  first: fc.nat(50),
  second: fc.nat(50),
  flag: fc.boolean(),
});

// Its 300 steps take over a minute on a busy machine.
test('after any edits every view has the same numbers, refusals hold, and nothing unnamed has changed', async () => {
  const played = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 20 }), async (steps) => {
      await Promise.all(db.tables.map((table) => table.clear()));
      const first = await bring(0, 12);
      const { classId } = (await openAssessment(first)).assessment;
      const ids = [first, await bring(1, 12, classId)];
      const sizes = [12, 12];
      let quizzes = await Promise.all(ids.map(settledQuiz));
      // As in the app, the history ends on leaving the quiz.
      let [history, earlier, open] = [NO_HISTORY, [], 0];

      for (const chosen of steps) {
        const { action, flag } = chosen;
        if (action !== 'undo' && chosen.week !== open) [history, earlier, open] = [NO_HISTORY, [], chosen.week];
        const quiz = quizzes[open];
        const before = factsOf(quizzes);
        let check;
        if (action === 'undo') {
          const back = travel(history, quiz.decisions, 'undo');
          if (!back) continue;
          expect(back.overtaken).toBe(false);
          history = back.history;
          await saveDecisions(quiz.assessment, back.step.changes, newId(), { expected: back.step.expected });
          check = (after) => expect(after).toEqual(earlier.pop());
        } else if (action === 'fix' || action === 'reimport') {
          [history, earlier] = [NO_HISTORY, []];
          if (action === 'fix') {
            const files = (await db.sources.get(ids[open])).files;
            await applyFix(
              ids[open],
              files.map(() => ({ correction: flag ? { 1: 'id' } : {}, replies: {} })),
            );
          } else
            expect(await bring(open, (sizes[open] = Math.min(sizes[open] + 1, NAMES.length)), classId)).toBe(ids[open]);
          check = (after) => {
            const old = [...after].filter(([key]) => before.has(key) || !/^mark .*(Milo|Nia)$/.test(key));
            expect([new Map(old), arrangementOf(quizzes[open])]).toEqual([before, arrangementOf(quiz)]);
          };
        } else {
          const [changes, allowed] =
            action in EDITS ? EDITS[action](contextOf(quiz, chosen)) || [] : [ARRANGEMENTS[action](quiz, chosen)];
          if (!changes) continue;
          history = recorded(history, quiz.decisions, action, changes);
          earlier.push(before);
          await saveDecisions(quiz.assessment, changes, newId());
          // The screen shows a decision at once, over the groups and suggestions from before it.
          const { reading, decisions } = await openAssessment(ids[open]);
          const gradebook = applyDecisions(reading.gradebook, decisions);
          expectDecisionsHold(gradebook, holdingsOf({ gradebook, decisions }, quiz.groups, quiz.suggestions));
          const elsewhere = (facts) => [...facts].filter(([key]) => key.includes(ids[1 - open]));
          check = allowed
            ? (after) => expect(unnamedChanges(before, after, allowed, quiz), action).toEqual([])
            : (after) => expect(elsewhere(after), action).toEqual(elsewhere(before));
        }
        quizzes = await Promise.all(ids.map(settledQuiz));
        check(factsOf(quizzes));
        await expectAgreement(quizzes[0]);
        await expectAgreement(quizzes[1]);
        played.add(action);
        if (action === 'fix' && quiz.gradebook.students[0].id !== quizzes[open].gradebook.students[0].id)
          played.add('new ids');
      }
    }),
    { seed: 12, numRuns: 15, endOnFailure: true },
  );
  expect(sorted(played)).toEqual(sorted([...ACTIONS, 'new ids']));
}, 300_000);
