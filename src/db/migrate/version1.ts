// From what 0.1.0 stored to format 2. It is pure, and serves the database and the backup alike.
import * as v from 'valibot';
import {
  answerKey,
  DISMISSED_PATTERNS,
  FILE_IDEAS,
  keyOf,
  MARKS,
  parseDecisions,
  parseValue,
  partsOf,
  PLACEMENTS,
  QUOTES_SHOWN,
  RETAUGHT,
  SCHEME_IDEAS,
  type Answer,
  type Gradebook,
  type Placement,
  type SchemeIdea,
} from '../../core/gradebook';
import { ideasNamedIn } from '../../core/ideas';
import { bankEntriesOf } from '../bank/entries';
import type { Assessment, ClassRows, SchoolClass, StoredDecision, StoredIdea, StoredReading } from '../types';

export interface Version1Class {
  schoolClass: SchoolClass;
  assessments: Omit<Assessment, 'decisionsRevision'>[];
  readings: StoredReading[];
  decisions: StoredDecision[];
}

const OLD_IDEA = {
  name: 'idea',
  schema: v.object({
    name: v.string(),
    wrong: v.optional(v.boolean()),
    comment: v.optional(v.string()),
    colour: v.optional(v.number()),
  }),
};
const OLD_PLACEMENT = { schema: v.object({ text: v.string(), idea: v.nullable(v.string()) }) };
const OLD_QUOTE_KEY = { schema: v.pipe(v.string(), v.parseJson(), v.tuple([v.string(), v.string()])) };
/** Stands for the question of a comment on an idea that no answer is under any more. */
const NO_QUESTION = '';

/** A row that cannot be read is kept, under a kind that is never loaded. */
const setAside = (row: StoredDecision): StoredDecision => ({ ...row, kind: `version-1 ${row.kind}` });

/** One class's ideas, by their old keys: an id that a copy of the class shares, or a name in a file. */
class ClassIdeas {
  readonly old = new Map<string, v.InferOutput<typeof OLD_IDEA.schema>>();
  /** The keys of those that stand in some question's scheme. */
  readonly listed = new Set<string>();
  readonly #ids = new Map<string, string>();
  readonly #newId: () => string;

  constructor(newId: () => string) {
    this.#newId = newId;
  }

  idOf(key: string): string {
    const id = this.#ids.get(key) ?? this.#newId();
    this.#ids.set(key, id);
    return id;
  }

  /** The verdict and the comment, which used to hold under every question. */
  entryOf(key: string): SchemeIdea {
    const { wrong, comment } = this.old.get(key) ?? {};
    return { ...(wrong !== undefined && { wrong }), ...(comment && { feedback: comment }) };
  }

  rows(classId: string): StoredIdea[] {
    return [...new Set([...this.old.keys(), ...this.#ids.keys()])].map((key) => {
      const { name = key, colour } = this.old.get(key) ?? {};
      return { id: this.idOf(key), classes: [classId], value: { name, ...(colour !== undefined && { colour }) } };
    });
  }
}

/** The same row where there is nothing to change, so that it need not be written again. */
function migrateReading(row: StoredReading): StoredReading {
  const { gradebook, source } = row.reading;
  const sections = new Map(source.roster.flatMap(({ student, section }) => (section ? [[student, section]] : [])));
  if (sections.size === 0 && !gradebook.answers.some((answer) => 'idea' in answer)) return row;
  const students = gradebook.students.map((one) =>
    sections.has(one.id) ? { ...one, section: sections.get(one.id) } : one,
  );
  const answers = gradebook.answers.map(({ idea, ...answer }: Answer & { idea?: string }) =>
    idea === undefined ? answer : { ...answer, ideas: [idea] },
  );
  return { ...row, reading: { source, gradebook: { ...gradebook, students, answers } } };
}

/** Turns each dismissed suggestion, as [idea, question, student], into a refusal of the answer as it now reads. */
function addRefusals(
  placements: Map<string, Placement>,
  dismissed: string[][],
  answers: Answer[],
  ideas: ClassIdeas,
): void {
  const byKey = new Map(dismissed.length > 0 ? answers.map((answer) => [answerKey(answer), answer]) : []);
  for (const [oldKey, question, student] of dismissed) {
    const [idea, key] = [ideas.idOf(oldKey), answerKey({ question, student })];
    const [answer, placed] = [byKey.get(key), placements.get(key)];
    const text = answer?.text ?? placed?.text ?? '';
    const placement = placed?.text === text ? placed : { text };
    // A dismissal only ever hid a suggestion, so it says nothing against putting the answer there afterwards.
    if (placement.ideas ? placement.ideas.includes(idea) : answer?.ideas?.includes(oldKey)) continue;
    placements.set(key, { ...placement, refused: [...(placement.refused ?? []), idea] });
  }
}

function migrateQuiz(owner: string, old: StoredDecision[], answers: Answer[], ideas: ClassIdeas): StoredDecision[] {
  const rows: StoredDecision[] = [];
  const placements = new Map<string, Placement>();
  const entries = new Map<string, SchemeIdea>();
  const dismissed: string[][] = [];
  const list = (question: string, idea: string): void => {
    ideas.listed.add(idea);
    entries.set(keyOf(question, ideas.idOf(idea)), ideas.entryOf(idea));
  };

  for (const row of old) {
    if (row.kind === PLACEMENTS.name) {
      const placed = parseValue(OLD_PLACEMENT, row.value);
      if (!placed) rows.push(setAside(row));
      else if (placed.idea === null) placements.set(row.key, { text: placed.text, ideas: [], apart: true });
      else {
        placements.set(row.key, { text: placed.text, ideas: [ideas.idOf(placed.idea)] });
        list(partsOf(row.key)[0], placed.idea);
      }
    } else if (row.kind === QUOTES_SHOWN.name) {
      const parts = parseValue(OLD_QUOTE_KEY, row.key);
      rows.push(parts ? { ...row, key: keyOf(...parts) } : setAside(row));
    } else if (row.kind === DISMISSED_PATTERNS.name && partsOf(row.key).length === 3) dismissed.push(partsOf(row.key));
    else rows.push(row);
  }
  for (const { question, ideas: names = [] } of answers) {
    for (const name of names) if (ideas.old.has(name)) list(question, name);
  }
  addRefusals(placements, dismissed, answers, ideas);
  return [
    ...rows,
    ...Array.from(placements, ([key, value]) => ({ owner, kind: PLACEMENTS.name, key, value })),
    ...Array.from(entries, ([key, value]) => ({ owner, kind: SCHEME_IDEAS.name, key, value })),
  ];
}

/** Takes the ideas out of the class's own rows, and gives the rest their new keys. */
function migrateShared(owner: string, old: StoredDecision[], filed: Gradebook[], ideas: ClassIdeas): StoredDecision[] {
  const rows = old.flatMap((row) => {
    if (row.kind === RETAUGHT.name) return { ...row, key: ideas.idOf(row.key) };
    if (row.kind !== OLD_IDEA.name) return row;
    const idea = parseValue(OLD_IDEA, row.value);
    if (idea) ideas.old.set(row.key, idea);
    return idea ? [] : setAside(row);
  });
  const names = [...new Set(filed.flatMap(ideasNamedIn))];
  return [...rows, ...names.map((key) => ({ owner, kind: FILE_IDEAS.name, key, value: ideas.idOf(key) }))];
}

/** The class keeps its revision, by which its earlier backups are known to hold the same work. */
export function migrateClass(old: Version1Class, newId: () => string): ClassRows {
  const { schoolClass } = old;
  const ideas = new ClassIdeas(newId);
  const ownedBy = (id: string): StoredDecision[] => old.decisions.filter(({ owner }) => owner === id);
  const readings = old.readings.map(migrateReading);
  const filed = new Map(readings.map(({ assessmentId, reading }) => [assessmentId, reading.gradebook]));

  const shared = migrateShared(schoolClass.id, ownedBy(schoolClass.id), [...filed.values()], ideas);
  const quizzes = old.assessments.map((assessment) => {
    const { id, date } = assessment;
    const gradebook = filed.get(id) ?? { students: [], questions: [], answers: [] };
    const rows = migrateQuiz(id, ownedBy(id), gradebook.answers, ideas);
    const markedByTeacher = new Set(rows.flatMap(({ kind, key }) => (kind === MARKS.name ? partsOf(key)[0] : [])));
    const quiz = { assessment, filed: gradebook, decisions: parseDecisions(rows), markedByTeacher };
    return { rows, bank: schoolClass.invented ? [] : bankEntriesOf(quiz, date) };
  });
  const earliest = old.assessments.toSorted((a, b) => a.date - b.date).slice(0, 1);
  const unlisted = [...ideas.old]
    .filter(([key, { comment }]) => comment && !ideas.listed.has(key))
    .flatMap(([key]) =>
      earliest.map(({ id: owner }) => ({
        owner,
        kind: SCHEME_IDEAS.name,
        key: keyOf(NO_QUESTION, ideas.idOf(key)),
        value: ideas.entryOf(key),
      })),
    );
  return {
    classes: [schoolClass],
    assessments: old.assessments.map((assessment) => ({ ...assessment, decisionsRevision: newId() })),
    readings,
    decisions: [...shared, ...quizzes.flatMap(({ rows }) => rows), ...unlisted],
    ideas: ideas.rows(schoolClass.id),
    bank: quizzes.flatMap(({ bank }) => bank),
  };
}
