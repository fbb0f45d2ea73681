import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { CLICKERS, questionsById, set } from '../../../../src/core/gradebook';
import {
  starterOf,
  clickerOf,
  draftComment,
  edits,
  questionsUnder,
  sheetEntryOf,
  slidesOf,
  slipsOf,
  workByStudent,
} from '../../../../src/core/ideas';
import { nameGate, namesOfClass, restoreWord } from '../../../../src/core/privacy';
import { makePack } from '../../../../src/formats/pack/make';
import { draftRequest } from '../../../../src/formats/pack/request';
import { toGift } from '../../../../src/formats/quiz/gift';
import { toQti } from '../../../../src/formats/quiz/qti';
import { teach } from '../../../support/teacher';

const FIRST = 'Priya Zoë José Łukasz Siobhán Nguyễn Kwame İpek Søren Дмитрий Ελένη فاطمة प्रिया 小明 민수'.split(' ');
const LAST = 'Shah Núñez Müller Okafor Kowalski Dvořák Nakamura Иванов Haddad Fitzgerald'.split(' ');

const unaccented = (text) => text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
const CASES = [(text) => text, (text) => text.toLowerCase(), (text) => text.toUpperCase()];
const ACCENTS = [(text) => text, unaccented, (text) => text.normalize('NFD')];
const SHAPES = [
  ([first]) => first,
  ([, last]) => last,
  ([first]) => `${first}'s`,
  ([, last]) => `${last}’s`,
  ([first]) => `(@${first})`,
  ([first, last]) => `${first} ${last}`,
  ([first, last]) => `${last}, ${first}`,
  ([first, last]) => `${first}-${last}`,
  ([first, last]) => `${first}${last}`,
  ([first, last]) => `${first}.${last}27`,
];
const LISTINGS = [
  ([first, last]) => ({ name: `${first} ${last}`, handles: [] }),
  ([first, last]) => ({ name: `${last.toUpperCase()}, ${first}`, handles: [] }),
  ([first, last]) => ({ name: `${first}.${last}27@school.example`.toLowerCase(), handles: [] }),
  ([first, last]) => ({ name: '1001', handles: [`${first}_${last}`] }),
  ([first, last]) => ({ name: `${first}.${last}.9b@school.example`.toLowerCase(), handles: [] }),
  ([first, last]) => ({ name: `2027.${first}.${last}@school.example`.toLowerCase(), handles: [] }),
  ([first, last]) => ({ name: '1001', handles: [`21-${first}.${last}2027b@school.example`] }),
  ([first, last]) => ({ name: `${first} ${last} <xq12@school.example>`, handles: [] }),
  ([first, last]) => ({ name: '1001', handles: [`${last}, ${first} (xq12@school.example)`] }),
  ([first, last]) => ({ name: `Xavier ${last}`, handles: [], otherNames: [first] }),
];
/** Will and May are in every class, and each of these names one or both. */
const ASIDES = [
  (name) => `will and ${name} agree`,
  (name) => `may, ${name} and i think so`,
  (name) => `${name} and will think so`,
  (name) => `will explained it to ${name}`,
  (name) => `may copied ${name}`,
];
const WILL_AND_MAY = ['Will Power', 'May Day'].map((name) => ({ name, handles: [] }));
const IDEAS = [
  ['we are closer to the sun', 0],
  ['the clouds go away', 0],
  ['the axis is tilted', 2],
];

const pick = (list) => fc.constantFrom(...list);
const student = fc.record({
  name: fc.tuple(pick(FIRST), pick(LAST)),
  listing: pick(LISTINGS),
  names: fc.nat(),
  spelling: fc.tuple(pick(SHAPES), pick(CASES), pick(ACCENTS)),
  leads: fc.boolean(),
  aside: fc.option(pick(ASIDES), { freq: 2 }),
});

/** The quiz, looked up as the screens do. */
const indexOf = (quiz) => ({
  decisions: quiz.decisions,
  questions: questionsById(quiz.gradebook),
  answersTo: (question) => quiz.gradebook.answers.filter((answer) => answer.question === question),
  answersOf: (question, students) => [...students].flatMap((each) => quiz.answers(question, [each])),
});

function handoutsOf(quiz, gate) {
  const { cards } = quiz.holdings.get('q');
  const boards = cards.map((card) => starterOf(indexOf(quiz), card, cards, gate));
  return {
    // A quote's key is stored with the teacher's choice, and never shown.
    slides: boards.map((board) => ({ ...board, quotes: board.quotes.map(({ text }) => text) })),
    deck: slidesOf(...boards),
    files: boards.map(({ clicker }) => toGift([clicker]) + strFromU8(unzipSync(toQti([clicker], 'id'))['quiz.xml'])),
    sheet: quiz.findings.map((finding) => ({ ...sheetEntryOf(indexOf(quiz), finding, gate), question: undefined })),
    pack: makePack(quiz, gate, true).pack,
    request: draftRequest(quiz.gradebook, gate).text.split('The questions:')[1],
    slips: slipsOf(indexOf(quiz), workByStudent(quiz, quiz.holdings), gate).map(({ items }) =>
      items.map(({ words, comment }) => `${words} | ${comment}`),
    ),
  };
}

test('no class-list name, however it is spelt, reaches a slide, sheet, slip, clicker file, pack or request', () => {
  const plain = (text) => unaccented(text.toUpperCase()).toLowerCase();
  fc.assert(
    fc.property(fc.array(student, { minLength: 9, maxLength: 15 }), fc.boolean(), (students, isEdited) => {
      const planted = students.map(({ names, spelling }) =>
        spelling.reduce((text, respell) => respell(text), students[names % students.length].name),
      );
      const rows = students.map(({ leads, aside }, at) => {
        const [idea, score] = IDEAS[at % IDEAS.length];
        const text = leads ? `${planted[at]} said ${idea}` : `${idea}, says ${planted[at]}`;
        return [`s${at}`, 'q', aside ? `${text}. ${aside(students[at].name[1])}` : text, score];
      });
      const quiz = teach(rows, {
        q: { text: 'Why is summer warm?', reference: `Tilt, as ${planted[0]} put it`, max: 2 },
      });
      if (isEdited && quiz.card('q', 's0')) {
        quiz.edit(edits.rename, [quiz.card('q', 's0')], `The idea of ${planted[1]}`);
        quiz.edit(edits.comment, quiz.card('q', 's0'), `Talk to ${planted[2]} about it`);
        const [error, why, question, answer] = [6, 7, 8, 0].map((at) => `What ${planted[at]} wrote`);
        quiz.edit(edits.writeStarter, quiz.card('q', 's0'), { error, why, question, answer });
        const options = [3, 4].map((at) => ({ text: rows[at][2], right: at === 3 }));
        quiz.decide([set(CLICKERS, 'q', { prompt: `Is ${planted[5]} right?`, options })]);
      }
      const gate = nameGate(
        namesOfClass([...WILL_AND_MAY, ...students.map(({ name, listing }) => listing(name))]),
        quiz.decisions,
      );
      const handouts = handoutsOf(quiz, gate);

      const shown = plain(JSON.stringify(handouts));
      expect(students.flatMap(({ name }) => name).filter((part) => shown.includes(plain(part)))).toEqual([]);
      expect(shown).not.toMatch(/\b(?:will|may)\b/);
      if (isEdited && quiz.card('q', 's0')) expect(JSON.stringify(handouts.pack)).toContain(IDEAS[0][0]);
      // The answers themselves are all still there.
      rows.forEach(([, , , score], at) => score === 0 && expect(handouts.slips[at][0]).toContain(IDEAS[at % 3][0]));
      for (const { error, quotes } of handouts.slides) expect([error, ...quotes].join()).toContain('[name]');
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a slip holds no classmate’s words: not in a drafted comment, nor as the right answer', () => {
  const texts = ['closer to the sun, honestly', 'closer to the sun, obviously', 'closer to the sun, surely'];
  const quiz = teach([
    ...texts.map((text, at) => [`s${at}`, 'q', text, 0]),
    ...['a', 'b', 'c'].map((id) => [id, 'q', 'our planet leans over', 1]),
    ['odd', 'q', 'magic', 0],
  ]);
  quiz.edit(edits.judge, quiz.card('q', 's0'), true);
  quiz.edit(edits.comment, quiz.card('q', 's0'), draftComment(quiz.card('q', 's0'), undefined));
  const { slips } = handoutsOf(quiz, (text) => text);
  texts.forEach((text, at) =>
    expect(slips[at][0].replace(text, '')).toMatch(/^ \| This is a common idea(?!.*closer)/i),
  );
  expect(slips.at(-1)).toEqual(['magic | ']);
});

test('a figure that several students gave for full marks is nobody’s words, and goes on a slip', () => {
  const quiz = teach([['odd', 'q', '200 g', 0], ...['a', 'b'].map((id) => [id, 'q', '210 g', 1])]);
  expect(handoutsOf(quiz, (text) => text).slips[0]).toEqual(['200 g | A right answer: 210 g']);
});

test('a clicker option is drafted from an answer with no name in it, where there is one', () => {
  const texts = [...Array(4).fill('Priya said closer to the sun'), 'it is closer to the sun'];
  const quiz = teach(
    texts.map((text, at) => [`s${at}`, 'q', text, 0]),
    { q: { max: 2 } },
  );
  const gate = nameGate(namesOfClass([{ name: 'Priya Shah', handles: [] }]), quiz.decisions);
  expect(handoutsOf(quiz, gate).files[0]).toContain('~[plain]It is closer to the sun');
});

const alike = (text, count, question = 'q') => Array.from({ length: count }, (_, at) => [`s${at}`, question, text, 0]);

test('a word that is restored comes back in a clicker question that was edited while it was hidden', () => {
  const quiz = teach(alike('we are closer to the Sun', 4), { q: { reference: 'The Sun is higher', max: 2 } });
  const names = namesOfClass([{ name: 'Sun Li', handles: [] }]);
  const clicker = () =>
    clickerOf(
      indexOf(quiz),
      quiz.gradebook.questions[0],
      quiz.holdings.get('q').cards,
      nameGate(names, quiz.decisions),
    );
  const options = () =>
    clicker()
      .shown.options.map(({ text }) => text)
      .sort();
  quiz.decide([set(CLICKERS, 'q', clicker().written)]);
  expect(options()).toEqual(['The [name] is higher', 'We are closer to the [name]']);
  quiz.decide([restoreWord('Sun')]);
  expect(options()).toEqual(['The Sun is higher', 'We are closer to the Sun']);
});

test.each([
  ['We are closer to the sun', true],
  ['we are closer to the sun!', true],
  ['Closer to the sun', true],
  ['Myth: we are closer to the sun', true],
  ['Distance makes the seasons', false],
  ['Closer', false],
])('renamed to ‘%s’, whether an idea is still a student’s words is %s', (name, quoted) => {
  for (const isIdea of [false, true]) {
    const quiz = teach(alike('we are closer to the sun', 4));
    if (isIdea) quiz.edit(edits.judge, quiz.card('q', 's0'), true);
    const card = quiz.edit(edits.rename, [quiz.card('q', 's0')], name).card('q', 's0');
    expect(card).toMatchObject({ name, quoted });
    expect(draftComment(card, undefined).includes(name)).toBe(!quoted);
  }
});

test('a long answer is whole as a quote', () => {
  const text = `We are ${'very much '.repeat(40)}closer to the sun`;
  const [{ error }] = handoutsOf(teach(alike(text, 4)), (each) => each).slides;
  expect(error).toBe(text);
});

test('the sheet counts all of a question’s groups of one name as under that question', () => {
  const quiz = teach([...alike('nearer', 5), ...alike('nearer', 4, 'r')]);
  const part = (from, to) => ({ ...quiz.card('q', 's0'), students: quiz.card('q', 's0').students.slice(from, to) });
  const entry = (cards) => sheetEntryOf(indexOf(quiz), { cards }, (text) => text);
  expect(questionsUnder([part(0, 3), part(3), quiz.card('r', 's0')])).toBe(2);
  expect(entry([part(0, 3), part(3)])).toMatchObject({ here: 5, elsewhere: 0 });
  expect(entry([quiz.card('r', 's0'), part(0, 3), part(3)])).toMatchObject({
    question: { id: 'q' },
    here: 5,
    elsewhere: 4,
  });
});
