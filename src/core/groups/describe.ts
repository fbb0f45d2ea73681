import { min, range, sort } from 'd3-array';
import {
  judgeByMarks,
  lostMarks,
  mostlyLostMarks,
  writesNothing,
  type Answer,
  type Question,
  type Verdict,
} from '../gradebook';
import { countTerms, type Corpus } from '../reader';
import type { Cluster } from './cluster';
import { namerOf } from './name';
import { judgeByReference } from './reference';
import { expectedWords, missingWords, profileOf, tellingWords } from './telling';
import type { Group } from './types';

const QUOTES = 3;
/** Quotes come from the more typical half of a group, but from at least and at most so many. */
const QUOTE_POOL = [6, 40];
const LONG_QUOTE = 200;

/** Typical answers with different terms. Those that fit on a card, and then those spelt well, come first. */
function quotesOf({ answers, vocabulary }: Corpus, rows: readonly number[]): number[] {
  const distinct = new Map<string, number>();
  for (const row of rows) {
    if (distinct.size >= Math.min(QUOTE_POOL[1], Math.max(QUOTE_POOL[0], rows.length / 2))) break;
    const terms = answers[row].content.join();
    if (!distinct.has(terms)) distinct.set(terms, row);
  }
  const isLong = (row: number): number => +(answers[row].text.length > LONG_QUOTE);
  const hasSlip = (row: number): number => +answers[row].tokens.some((token) => vocabulary.isSlip(token));
  return sort(distinct.values(), isLong, hasSlip).slice(0, QUOTES);
}

/** A card for each cluster. */
export function describeClusters(
  question: Question,
  answers: readonly Answer[],
  verdicts: readonly Verdict[],
  corpus: Corpus,
  clusters: readonly Cluster[],
): Group[] {
  const counts = countTerms(corpus, range(answers.length), 'content');
  const expected = expectedWords(
    corpus,
    verdicts.map((verdict, row) => (lostMarks(answers[row], question) ? 'wrong' : verdict)),
  );
  const studentsOf = (rows: number[]): string[] => rows.map((row) => answers[row].student);
  const nameOf = namerOf(corpus);
  const isChoice = question.kind === 'choice';

  return clusters.map(({ rows, idea }) => {
    const profile = profileOf(corpus, counts, rows);
    const spoken = rows.filter((row) => isChoice || !writesNothing(answers[row], question));
    const { text, choice } = answers[rows[0]];
    const phrase = isChoice ? text.replace(/^[A-H]{1,3}$/, 'Option $&') : spoken.length > 0 && nameOf(spoken, profile);
    const marks = rows.map((row) => verdicts[row]);
    const byReference = judgeByReference(question, corpus, rows);
    const isGainsaid = marks.some((mark) => mark !== 'unknown' && mark !== byReference?.verdict);
    const judgement = judgeByMarks(marks) ?? (isGainsaid ? undefined : byReference) ?? { verdict: 'unknown' };
    const students = studentsOf(rows);
    return {
      // The key goes into the page's address, so it must not hold a student's id.
      key: idea ?? `group:${min(rows)}`,
      idea,
      name: [choice, phrase].filter(Boolean).join(': '),
      ...judgement,
      ...(judgement.verdict === 'right' &&
        mostlyLostMarks(
          rows.map((row) => answers[row]),
          question,
        ) && { fallsShort: true }),
      students,
      quotes: studentsOf(quotesOf(corpus, spoken.length > 0 ? spoken : rows)),
      tellingWords: isChoice ? [] : tellingWords(corpus, rows, profile),
      missingWords: isChoice || judgement.verdict === 'right' ? [] : missingWords(expected, profile),
    };
  });
}
