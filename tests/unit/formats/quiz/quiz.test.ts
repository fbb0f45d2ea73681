import { strFromU8, unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { toGift } from '../../../../src/formats/quiz/gift';
import { toQti } from '../../../../src/formats/quiz/qti';

const clicker = {
  prompt: 'Is a < b? {yes}\n// really',
  options: [
    { text: '%50% <script>x</script> & \u0000more', right: false },
    { text: 'x = 3: ~2 #1 \\', right: true },
  ],
};

test('GIFT escapes everything that has a meaning in it', () => {
  expect(toGift([clicker]).split('\n')).toEqual([
    String.raw`::Clicker question::[plain]Is a < b? \{yes\}\n// really {`,
    '\t~[plain]%50% <script>x</script> & \u0000more',
    `\t${String.raw`=[plain]x \= 3\: \~2 \#1 \\`}`,
    '}',
    '',
  ]);
});

test('QTI keeps text as text, and scores the right option', () => {
  const files = unzipSync(toQti([clicker], 'id'));
  const find = (file, tag) =>
    DomUtils.getElementsByTagName(tag, parseDocument(strFromU8(files[file]), { xmlMode: true }));
  const quiz = find('imsmanifest.xml', 'file')[0].attribs.href;
  expect(find(quiz, 'mattext').map(DomUtils.textContent)).toEqual([
    clicker.prompt,
    '%50% <script>x</script> & more',
    clicker.options[1].text,
  ]);
  expect(DomUtils.textContent(find(quiz, 'varequal'))).toBe(find(quiz, 'response_label')[1].attribs.ident);
});

const open = { prompt: 'Why is 1 < 2?', answer: 'It is #1: {less}' };

test('GIFT writes an open question as an essay, with its model answer as general feedback', () => {
  const [, withAnswer, without] = toGift([clicker, open, { prompt: 'Why?' }]).split('\n\n');
  expect(withAnswer).toBe(
    `::Follow-up question::[plain]Why is 1 < 2? {\n\t${String.raw`####[plain]It is \#1\: \{less\}`}\n}`,
  );
  expect(without).toBe('::Follow-up question::[plain]Why? {\n}\n');
});

test('QTI writes an open question as an essay, with its model answer as feedback', () => {
  const quiz = parseDocument(strFromU8(unzipSync(toQti([clicker, open, { prompt: 'Why?' }], 'id'))['quiz.xml']), {
    xmlMode: true,
  });
  const find = (tag: string) => DomUtils.getElementsByTagName(tag, quiz);
  expect(find('fieldentry').map(DomUtils.textContent)).toEqual([
    'multiple_choice_question',
    'essay_question',
    'essay_question',
  ]);
  expect(new Set(find('item').map(({ attribs }) => attribs.ident)).size).toBe(3);
  expect(find('itemfeedback').map(DomUtils.textContent)).toEqual([open.answer]);
  expect(find('displayfeedback').map(({ attribs }) => attribs.linkrefid)).toEqual([
    find('itemfeedback')[0].attribs.ident,
  ]);
});
