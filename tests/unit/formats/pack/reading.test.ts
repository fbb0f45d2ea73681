import { expect, test } from 'vitest';
import { PACK_LIMITS, readPack, readPackBytes } from '../../../../src/formats/pack/file';
import { matchPack } from '../../../../src/formats/pack/match';
import { readReply } from '../../../../src/formats/pack/reply';
import { draftRequest } from '../../../../src/formats/pack/request';
import { gradebookOf } from '../../../support/gradebook';
import { CLOSER, packText, SUMMER, SUMMER_SCHEME } from '../../../support/packs';

const withIdea = (idea) => packText([{ text: SUMMER, ideas: [CLOSER, idea] }]);
const many = (count, item) => Array.from({ length: count }, () => item);

test('a pack needs only wordings, names and verdicts, and its unknown fields are ignored', () => {
  const text = '{"by":"me","questions":[{"text":"Why?","max":null,"ideas":[{"name":"=1+1","wrong":true,"x":1}]}]}';
  const questions = [{ text: 'Why?', ideas: [{ name: '=1+1', wrong: true, examples: [] }], others: [] }];
  expect(readPack(text)).toEqual({ questions });
  expect(readPackBytes(Buffer.from(`\ufeff${text}`, 'utf16le'))).toEqual({ questions });
});

test.each(
  [
    ['', /empty/],
    ['student,answer', /not a pack/],
    ['null', /not a pack/],
    ['{"format":"reteach-scorer","version":1}', /not a pack/],
    [packText().slice(0, 150), /cut off/],
    [packText().replace('"max":', '"max"'), /not valid JSON/],
    [packText(['anything'], { version: 2 }), /newer Reteach \(pack version 2/],
    [packText([]), /‘questions’ is empty/],
    [withIdea({ name: 'Clouds' }), /question 1, idea 2, ‘wrong’ is missing/],
    [withIdea({ name: ' ', wrong: true }), /idea 2, ‘name’ is empty/],
    [withIdea({ name: 'Clouds', wrong: true, examples: ['a', {}] }), /idea 2, example 2 is not text/],
    [packText([{ text: SUMMER, max: 0 }]), /‘max’ is not above 0/],
    [packText(many(2001, { text: 'a' })), /limit of 2,000 questions/],
    [packText([{ text: 'a', ideas: many(101, CLOSER) }]), /limit of 100 ideas/],
    [withIdea({ ...CLOSER, examples: many(1001, 'a') }), /limit of 1,000 examples/],
    [packText([{ text: 'a'.repeat(20_001) }]), /limit of 20,000 characters/],
    [' '.repeat(PACK_LIMITS.bytes + 1), /limit of 10 MB/],
  ].map(([text, cause]) => ({ text, cause })),
)('a bad pack is refused: $cause', ({ text, cause }) => {
  expect(() => readPack(text)).toThrow(cause);
});

const PRETTY = JSON.stringify(JSON.parse(packText()), undefined, 2);
const fenced = (text) => `\`\`\`json\n${text}\n\`\`\``;
const REQUEST = draftRequest(gradebookOf([['a', 'q', 'hot']], { q: { text: SUMMER } }), (text) => text).text;

test.each(
  Object.entries({
    'nothing else': packText(),
    'a fence and chatter': `Sure! Here's the "pack" {as asked}:\n${fenced(PRETTY)}\nWant more? :-} ["`,
    'a sketch of the form': `I used {"questions": [{"text": ..., "ideas": [...]}]}.\n${fenced(PRETTY)}`,
    'an echo of the request': `${REQUEST}\n\n${fenced(PRETTY)}`,
    'trailing commas and comments': PRETTY.replace(/\n(\s*[\]}])/g, ', // more\n$1'),
    'curly quotes': PRETTY.replace(/"([^"]*)"/g, '“$1”'),
    'a bare list': fenced(JSON.stringify([SUMMER_SCHEME])),
    'a correction': `${fenced(PRETTY.replace('tilted', 'bent'))}\nSorry, I meant:\n${fenced(PRETTY)}`,
  }),
)('a reply with %s gives the pack', (_, reply) => {
  expect(readReply(reply)).toEqual({ ...readPack(packText()), studentWords: false });
});

test('a reply’s texts stay as they were written, and its several fences add up', () => {
  const examples = ['a “hot”, “dry” {day], // or', 'see ```this```,]', 'x "y"'];
  const first = JSON.stringify({ questions: [{ text: 'One', ideas: [{ name: 'A', wrong: true, examples }] }] });
  const second = String.raw`{“questions”: [{“text”: “Say “hi”: \frac{1}{2}”, “ideas”: [{“name”: “B”, “wrong”: false}]}]}`;
  const { questions } = readReply(`${fenced(first)} and ${fenced(second)}`);
  expect(questions.map(({ text }) => text)).toEqual(['One', String.raw`Say “hi”: \frac{1}{2}`]);
  expect(questions[0].ideas[0].examples).toEqual(examples);
});

test('a reply that is cut off anywhere in its questions is refused, even after a whole pack', () => {
  const text = packText();
  for (let end = text.indexOf('[') + 1; end < text.lastIndexOf(']'); end++) {
    expect(() => readReply(`Here: ${text.slice(0, end)}`)).toThrow(/cut off/);
    expect(() => readReply(`${fenced(text)}\n${text.slice(0, end)}`)).toThrow(/cut off/);
  }
  expect(() => readReply(`${fenced(PRETTY.slice(0, PRETTY.indexOf('"others"')))}\nShall I go on?`)).toThrow(/cut off/);
});

test.each(
  [
    ['I cannot help with that {sorry}.', /holds no pack/],
    [REQUEST, /holds the request, and no reply/],
    [packText(undefined, { version: 3 }), /newer Reteach/],
    [withIdea({ name: 'Clouds', wrong: 'maybe' }), /idea 2, ‘wrong’ is neither true nor false/],
  ].map(([text, cause]) => ({ text, cause })),
)('a bad reply is refused: $cause', ({ text, cause }) => {
  expect(() => readReply(text)).toThrow(cause);
});

const match = (packed, texts, options) =>
  matchPack(
    packed.map((each) => (typeof each === 'string' ? { text: each } : each)),
    texts.map((text, at) => ({ id: at, text })),
    options,
  ).map(({ question, why }) => question ?? why);

test('wordings match whatever their case, spacing, quotation marks and number, but sums must be equal', () => {
  const quiz = ['Q3. What is  “mass”?', '3.5 + 2', '1 1/2 of 8', '2) Priya has 3 apples. How many has Priya?', 'Q7'];
  const packed = ['1) what is "mass"', '5 + 2', '11/2 of 8', '[name] has 3 apples. How many has [name]?', 'Q8'];
  expect(match(packed, quiz)).toEqual([0, 'absent', 'absent', 3, 'absent']);
  expect(match(['Q1.2', 'Q4 - What is rust?'], ['Q3.2', '(2b) What is rust?'])).toEqual(['absent', 1]);
});

test('questions of one wording are told apart by the one before, or by their order, or left out', () => {
  const WHY = 'Explain your answer';
  const quiz = ['Does ice float?', WHY, 'Does iron rust?', WHY];
  expect(match(['Does iron rust?', WHY, 'Does ice float?', WHY], quiz)).toEqual([2, 3, 0, 1]);
  expect(match([{ text: WHY, after: 'Does iron rust?' }], quiz)).toEqual([3]);
  expect(match([WHY, WHY], quiz)).toEqual([1, 3]);
  expect(match(['Is air heavy?', WHY], quiz.slice(0, 2))).toEqual(['absent', 'ambiguous']);
  expect(match([WHY], quiz)).toEqual(['ambiguous']);
  expect(match([{ text: WHY, after: 'Is air heavy?' }], quiz.slice(0, 2))).toEqual(['ambiguous']);
});

test('a draft’s numbers count, where its wording bears them out', () => {
  const quiz = ['Why does ice float on water? [Image: a glass]', 'Why?', 'Why?', 'What is rust made of?'];
  const packed = [
    { number: 3, text: 'Why?' },
    { number: 1, text: 'Why does ice float on water?' },
    { number: 4, text: 'Who won at Hastings?' },
  ];
  expect(match(packed, quiz, { numbered: true })).toEqual([2, 0, 'absent']);
});

test.each([
  [
    { error: 'E', why: 'W', question: 'Q', answer: 4 },
    { error: 'E', why: 'W', question: 'Q', answer: '4' },
  ],
  [
    { spot_the_error: 'E', whyItIsWrong: 'W', 'Fresh question': { text: 'Q', modelAnswer: 'A' } },
    { error: 'E', why: 'W', question: 'Q', answer: 'A' },
  ],
  [{ error: '…', why: null, question: 'Q', answer: true }, { question: 'Q' }],
  ['none', undefined],
  [[], undefined],
  [null, undefined],
])('a reply’s starter %j is read as %j', (starter, read) => {
  expect(readReply(withIdea({ name: 'Hotter', wrong: true, starter })).questions[0].ideas[1].starter).toEqual(read);
});

test('a pack file says where its starter is damaged', () => {
  expect(() => readPack(withIdea({ name: 'Hotter', wrong: true, starter: { why: [] } }))).toThrow(
    'question 1, idea 2, ‘why’ is not text',
  );
});
