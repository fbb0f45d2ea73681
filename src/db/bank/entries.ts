// What a quiz gives the bank. It is pure, and serves the migration too.
import { byPartKey, identitiesOf, linkOf, partKey, QuizSchemes, samePart, statedParts } from '../../core/bank';
import {
  decided,
  KNOWN_QUESTIONS,
  QUESTION_EDITS,
  SCHEME_IDEAS,
  type Decisions,
  type Gradebook,
} from '../../core/gradebook';
import type { Assessment, BankEntry } from '../types';

/** The kinds of decision that a scheme is made of. */
export const SCHEME_KINDS = [QUESTION_EDITS.name, SCHEME_IDEAS.name, KNOWN_QUESTIONS.name];

/** Stands for the quiz of an entry that is the bank's own: what was edited there, or outlived its quiz. */
export const NO_QUIZ = '';

/** The lineage that a question begins, unless it is linked to another. */
export const lineageFrom = (assessmentId: string, tag: string): string => `${assessmentId} ${tag}`;

/** Whether a later quiz could ever get it. */
export const canBeFound = ({ key, deleted }: BankEntry): boolean => key !== '' && !deleted;

export interface BankedQuiz {
  assessment: Pick<Assessment, 'id' | 'title'>;
  /** As it was read. Without its answers, `before` says which questions the file has marks for. */
  filed: Gradebook;
  decisions: Decisions;
  markedByTeacher: ReadonlySet<string>;
  /** Its entries until now. */
  before?: BankEntry[];
  only?: ReadonlySet<string>;
}

/** An entry for each question with a model answer, an idea, a maximum that the teacher set, or marked answers. */
export function bankEntriesOf(
  { assessment, filed, decisions, markedByTeacher, before = [], only }: BankedQuiz,
  now: number,
): BankEntry[] {
  const schemes = new QuizSchemes(filed, decisions);
  const { byQuestion } = identitiesOf(filed.questions, assessment.title);
  const olds = new Map(before.map((entry) => [entry.tag, entry]));
  return filed.questions.flatMap((question): BankEntry | [] => {
    const { id, text, kind, reference } = question;
    const identity = byQuestion.get(id);
    if (!identity || only?.has(id) === false) return [];
    const old = olds.get(identity.tag);
    const inFile = filed.answers.length > 0 ? schemes.isMarkedInFile(id) : old?.marked === 'file';
    const marked = kind === 'marks' ? undefined : inFile ? 'file' : markedByTeacher.has(id) ? 'teacher' : undefined;
    const own = schemes.bankedParts(id);
    if (own.every(({ is }) => is === 'kind') && !reference && !marked) return [];

    const link = linkOf(decisions, id);
    const [copied, dated] = [byPartKey(link?.copied ?? []), new Map(old?.parts.map((one) => [partKey(one.part), one]))];
    const decidedOn = byPartKey(own);
    const parts = [
      ...statedParts(question).flatMap((part) => (decidedOn.has(partKey(part)) ? [] : { part, at: 0 })),
      ...own.map((part) => {
        // What is as it was must not pass for the latest.
        const was = dated.get(partKey(part));
        if (samePart(part, copied.get(partKey(part)))) return { part, at: 0 };
        return { part, at: was && samePart(part, was.part) ? was.at : now };
      }),
    ];
    const begun = lineageFrom(assessment.id, identity.tag);
    const lineage = link?.lineage ?? begun;
    const left = link ? undefined : decided(decisions, KNOWN_QUESTIONS).get(id)?.lineage;
    const isAsItWas = parts.every(({ part, at }) => at === 0 || dated.get(partKey(part))?.at === at);
    return {
      ...identity,
      assessmentId: assessment.id,
      question: id,
      lineage,
      text,
      parts,
      since: old?.lineage === lineage ? old.since : now,
      ...(reference && { stated: reference }),
      ...(marked && { marked }),
      ...(left !== undefined && left !== begun && { parted: true }),
      ...(old?.deleted && isAsItWas && { deleted: true }),
    };
  });
}
