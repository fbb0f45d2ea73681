import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { NOT_XML } from '../../../../src/core/text';
import { pagesOf } from '../../../../src/formats/slides/fit';
import { toPptx } from '../../../../src/formats/slides/pptx';

const slideOf = (text, more = {}) => ({ title: 'Spot the error', lines: [{ role: 'main', text }], notes: '', ...more });
const tagsIn = (xml, name) => DomUtils.getElementsByTagName(name, parseDocument(xml, { xmlMode: true }));
const textsIn = (xml) => tagsIn(xml, 'a:t').map(DomUtils.textContent);
const shownOn = (pages) => pages.flatMap(({ paragraphs }) => paragraphs.map(({ text }) => text));

async function partsOf(slides) {
  return Object.fromEntries(
    Object.entries(unzipSync(await toPptx(slides))).map(([name, bytes]) => [name, strFromU8(bytes)]),
  );
}

test('a slide is 16:9, with real text in a title and a body, and the answer only in its notes', async () => {
  const lines = [
    { role: 'main', lead: '6 of us thought:', text: 'x < 2 & y > "3" </a:t>\u0000\u001b\ud800' },
    { role: 'option', mark: 'A)', text: 'الأرض أقرب\r\n地球が近い 🌞' },
  ];
  const parts = await partsOf([slideOf('', { lines, notes: 'Answer: <b>\u0007 & c' })]);
  const slide = parts['ppt/slides/slide1.xml'];
  expect(textsIn(slide)).toEqual([
    'Spot the error',
    '6 of us thought:',
    'x < 2 & y > "3" </a:t>',
    'A)  الأرض أقرب',
    '地球が近い 🌞',
  ]);
  for (const xml of [slide, parts['ppt/slideLayouts/slideLayout2.xml']])
    expect(tagsIn(xml, 'p:ph').map(({ attribs }) => `${attribs.idx} ${attribs.type}`)).toEqual(['0 title', '1 body']);
  expect(tagsIn(slide, 'a:pPr').map(({ attribs }) => attribs.rtl ?? '0')).toEqual(['0', '0', '0', '1', '0']);
  expect(slide).not.toMatch(/autofit/i);
  expect(textsIn(parts['ppt/notesSlides/notesSlide1.xml'])[0]).toBe('Answer: <b> & c');
  expect(tagsIn(parts['ppt/presentation.xml'], 'p:sldSz')[0].attribs).toEqual({ cx: '12192000', cy: '6858000' });
  expect(Object.values(parts).join().match(NOT_XML)).toBeNull();
});

test('the file declares only the parts that it has, and names no author', async () => {
  const parts = await partsOf([slideOf('One'), slideOf('Two'), slideOf('Three')]);
  const declared = tagsIn(parts['[Content_Types].xml'], 'Override').map(({ attribs }) => attribs.PartName.slice(1));
  expect(declared).toContain('ppt/slides/slide3.xml');
  expect(declared.filter((name) => !(name in parts))).toEqual([]);
  expect(parts['docProps/core.xml']).toContain('<dc:creator></dc:creator>');
  expect(parts['docProps/core.xml'] + parts['docProps/app.xml']).not.toMatch(/pptxgen/i);
});

test('longer text is set smaller, and then goes on to further slides in whole sentences', () => {
  const sentences = (count) =>
    Array.from({ length: count }, (_, at) => `Sentence ${at} says that we are near.`).join(' ');
  const sizes = (count) => pagesOf(slideOf(sentences(count))).map(({ paragraphs }) => paragraphs[0].size);
  expect([sizes(1), sizes(20)]).toEqual([[43], [25]]);
  const pages = pagesOf(slideOf(sentences(100)));
  expect(pages.map(({ title }) => title).slice(0, 2)).toEqual(['Spot the error', 'Spot the error (continued)']);
  expect(Math.min(...sizes(100))).toBe(22);
  for (const text of shownOn(pages)) expect(text).toMatch(/^Sentence .* near\.$/);
});

test('no character is lost, whatever the text and however long', () => {
  const piece = fc.constantFrom('word ', 'Stop. ', '\n', '地球', '。', '🌞', 'x'.repeat(200), '3.5; ', '  ');
  const bare = (text) => text.replace(/\s/g, '');
  fc.assert(
    fc.property(fc.array(fc.tuple(piece, fc.integer({ min: 1, max: 150 })), { maxLength: 6 }), (runs) => {
      const text = `A ${runs.map(([each, times]) => each.repeat(times)).join('')}`;
      expect(bare(shownOn(pagesOf(slideOf(text))).join(''))).toBe(bare(text));
    }),
    { seed: 1, numRuns: 30 },
  );
});
