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
import { countTerms, type Corpus, type Reader } from '../reader';
import type { Cluster } from './cluster';
import { isAssorted } from './cohesion';
import { leaningJudge } from './leaning';
import { namerOf } from './name';
import { referenceJudge } from './reference';
import { expectedWords, missingWords, profileOf, tellingWords } from './telling';
import type { Group } from './types';

const QUOTES = 3;
/** Quotes come from the more typical half of a group, but from at least and at most so many. */
const QUOTE_POOL = [6, 40];
const LONG_QUOTE = 200;
/** No one student's words could stand for them. */
const ASSORTED = 'Assorted answers';

/** Typical answers with different terms. Those that fit on a card, and then those spelt well, come first. */
export function quotesOf({ answers, vocabulary }: Corpus, rows: readonly number[]): number[] {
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
  reader: Reader,
  clusters: readonly Cluster[],
): Group[] {
  // The examples are learnt from, and never shown.
  const corpus = { ...reader.space.corpus, answers: reader.space.corpus.answers.slice(0, answers.length) };
  const counts = countTerms(corpus, range(answers.length), 'content');
  const expected = expectedWords(
    corpus,
    verdicts.map((verdict, row) => (lostMarks(answers[row], question) ? 'wrong' : verdict)),
  );
  const studentsOf = (rows: number[]): string[] => rows.map((row) => answers[row].student);
  const judgeByReference = referenceJudge(question, corpus);
  const nameOf = namerOf(corpus);
  const leaningOf = leaningJudge(reader);

  function judge(rows: number[]): Pick<Group, 'verdict' | 'basis' | 'partlyRight'> {
    const marks = rows.map((row) => verdicts[row]);
    const byReference = judgeByReference(rows);
    const isGainsaid = marks.some((mark) => mark !== 'unknown' && mark !== byReference?.verdict);
    const members = rows.map((row) => answers[row]);
    return judgeByMarks(members, question) ?? (isGainsaid ? undefined : byReference) ?? { verdict: 'unknown' };
  }

  return clusters.map((cluster) => {
    const { rows, idea } = cluster;
    const profile = profileOf(corpus, counts, rows);
    const judgement = judge(rows);
    const leaning = judgement.partlyRight ? {} : leaningOf(cluster, judgement.verdict);
    const isWrong = (leaning.likely ?? judgement.verdict) === 'wrong';
    const spoken = rows.filter((row) => !writesNothing(answers[row], question));
    // A wrong card speaks through those of its answers that are least likely to be right after all.
    const likelyWrong = isWrong ? spoken.filter((row) => reader.chances[row] < 0.5) : [];
    const voices = likelyWrong.length > 0 ? likelyWrong : spoken;
    const members = rows.map((row) => answers[row]);
    const assorted = idea === undefined && leaning.likely === 'wrong' && isAssorted(reader.space, rows);
    const phrase = assorted ? ASSORTED : voices.length > 0 && nameOf(voices, profile, isWrong);
    return {
      // The key goes into the page's address, so it must not hold a student's id.
      key: idea ?? `group:${min(rows)}`,
      idea,
      name: [members[0].choice, phrase].filter(Boolean).join(': '),
      ...judgement,
      ...leaning,
      ...(assorted && { assorted }),
      ...(judgement.verdict === 'right' && mostlyLostMarks(members, question) && { fallsShort: true }),
      students: studentsOf(rows),
      quotes: studentsOf(quotesOf(corpus, voices.length > 0 ? voices : rows)),
      tellingWords: tellingWords(corpus, rows, profile),
      missingWords: judgement.verdict === 'right' ? [] : missingWords(expected, profile),
    };
  });
}
