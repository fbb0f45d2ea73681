import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import PptxGenJS from 'pptxgenjs';
import type { Slide } from '../../core/ideas';
import { BODY, pagesOf, type Paragraph } from './fit';

const LAYOUT = 'Title and text';
const FONT = 'Arial';
const TITLE = { ...BODY, y: 32, h: 64 };
/** As in the app's light theme. */
const [INK, MUTED, ACCENT, WRONG, RIGHT] = ['1B1C24', '5B5D6E', '3A43B4', 'AD2F1D', '17683F'];
const STYLES: Record<Paragraph['role'], PptxGenJS.TextPropsOptions> = {
  lead: { color: MUTED },
  context: { color: INK },
  main: { color: INK, bold: true },
  quote: { color: MUTED },
  text: { color: INK },
  wrong: { color: WRONG },
  right: { color: RIGHT, bold: true },
  option: { color: INK },
  passed: { color: MUTED },
};

const inInches = ({ x, y, w, h }: typeof BODY): typeof BODY => ({ x: x / 72, y: y / 72, w: w / 72, h: h / 72 });
const isRightToLeft = (text: string): boolean => /^(?:[A-H]\))?\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(text);

/** One run to a paragraph: with more, the library repeats the paragraph's properties, which the format forbids. */
function runOf({ role, text, size, before }: Paragraph): PptxGenJS.TextProps {
  const rtlMode = isRightToLeft(text);
  const place = { align: rtlMode ? 'right' : 'left', rtlMode, paraSpaceBefore: before, breakLine: true } as const;
  return { text, options: { ...STYLES[role], ...place, fontSize: size } };
}

/** Readers look for the title at index 0 and the text at 1, as in PowerPoint's own layouts. The library starts at 100. */
const withUsualPlaceholders = (xml: Uint8Array): Uint8Array<ArrayBuffer> =>
  strToU8(strFromU8(xml).replace(/(?<=<p:ph\s+idx=")10(?=\d")/g, ''));

/** The library also declares a master for every slide and writes only one, for which PowerPoint may offer a repair. */
function mended(file: Uint8Array): Uint8Array<ArrayBuffer> {
  const { '[Content_Types].xml': types, ...parts } = unzipSync(file, { filter: ({ name }) => !name.endsWith('/') });
  const declared = strFromU8(types).replace(/<Override PartName="\/([^"]+)"[^>]*>/g, (tag, part: string) =>
    part in parts ? tag : '',
  );
  for (const name in parts) if (name.startsWith('ppt/slide')) parts[name] = withUsualPlaceholders(parts[name]);
  return zipSync({ '[Content_Types].xml': strToU8(declared), ...parts }).slice();
}

/** A 16:9 PowerPoint file. All of its text is in placeholders, so it takes a school's own theme. */
export async function toPptx(slides: readonly Slide[]): Promise<Uint8Array<ArrayBuffer>> {
  const deck = new PptxGenJS();
  Object.assign(deck, { layout: 'LAYOUT_WIDE', title: 'Starter', subject: '', author: '', company: '' });
  deck.theme = { headFontFace: FONT, bodyFontFace: FONT };
  const title = {
    ...inInches(TITLE),
    fontSize: 32,
    bold: true,
    color: ACCENT,
    align: 'left',
    valign: 'middle',
  } as const;
  const body = { ...inInches(BODY), fontSize: 28, color: INK, valign: 'top' } as const;
  deck.defineSlideMaster({
    title: LAYOUT,
    background: { color: 'FFFFFF' },
    objects: [
      { placeholder: { options: { name: 'title', type: 'title', ...title }, text: 'Title' } },
      { placeholder: { options: { name: 'body', type: 'body', ...body }, text: 'Text' } },
    ],
  });
  for (const page of slides.flatMap(pagesOf)) {
    const slide = deck.addSlide({ masterName: LAYOUT });
    slide.addText(page.title, { placeholder: 'title' });
    slide.addText(page.paragraphs.map(runOf), { placeholder: 'body' });
    slide.addNotes(page.notes);
  }
  return mended((await deck.write({ outputType: 'uint8array' })) as Uint8Array);
}
