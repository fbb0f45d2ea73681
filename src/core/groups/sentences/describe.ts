import { range, sort } from 'd3-array';
import type { Answer } from '../../gradebook';
import { countTerms } from '../../reader';
import { quotesOf } from '../describe';
import { namerOf } from '../name';
import { profileOf, tellingWords } from '../telling';
import type { Group } from '../types';
import type { Claim } from './claim';
import type { Prose } from './prose';

/** Paragraphs have whole sentences to choose a title from. */
const TITLE_WORDS = 6;

export type Description = Pick<Group, 'name' | 'students' | 'quotes' | 'tellingWords'> & Required<Pick<Group, 'spans'>>;

/** For each answer that makes the claim, the sentence that says most of it and least else. The best comes first. */
export function bestSentences({ sentences }: Prose, { rows, strengths }: Claim): number[] {
  const seen = new Set<number>();
  return sort(rows, (row) => -strengths[row] / Math.sqrt(sentences[row].terms.length + 1)).filter(
    (row) => !seen.has(sentences[row].answer) && seen.add(sentences[row].answer),
  );
}

/** Describes a group by its sentences, one from each of its answers. The `given` words are never telling. */
export function describerOf(
  { corpus, sentences }: Prose,
  answers: readonly Answer[],
  given: ReadonlySet<number>,
): (rows: number[]) => Description {
  const counts = countTerms(corpus, range(sentences.length), 'content');
  const nameOf = namerOf(corpus, TITLE_WORDS);
  const studentAt = (row: number): string => answers[sentences[row].answer].student;
  return (rows) => {
    const { shares, leads } = profileOf(corpus, counts, rows);
    const profile = { shares, leads: new Map(Array.from(leads, ([word, lead]) => [word, given.has(word) ? 0 : lead])) };
    return {
      name: nameOf(
        sort(rows, (row) => Number(corpus.answers[row].tokens.length < TITLE_WORDS)),
        profile,
        false,
      ),
      students: rows.map(studentAt),
      spans: new Map(rows.map((row) => [studentAt(row), sentences[row].span])),
      quotes: quotesOf(corpus, rows).map(studentAt),
      tellingWords: tellingWords(corpus, rows, profile),
    };
  };
}
