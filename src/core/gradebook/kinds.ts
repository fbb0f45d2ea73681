// Every kind of decision that a teacher can make. A kind that is not listed in `KINDS` is never loaded.
import * as v from 'valibot';
import { keyOf, partsOf, type DecisionKind } from './decisions';

type ValueOf<Kind> = Kind extends DecisionKind<infer Value> ? Value : never;

function kind<Value>(
  name: string,
  scope: DecisionKind<Value>['scope'],
  about: DecisionKind<Value>['about'],
  schema: DecisionKind<Value>['schema'],
  follow?: DecisionKind<Value>['follow'],
): DecisionKind<Value> {
  return { name, scope, about, schema, follow };
}

const text = v.string();
const texts = v.array(text);
const flag = v.optional(v.boolean());
const number = v.pipe(v.number(), v.finite());
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const ANSWER = ['question', 'student'] as const;
const QUESTION = ['question'] as const;
const STUDENT = ['student'] as const;

/** By `decisionKey`. Like a placement, it keeps the text that it was about, so that a changed answer can be flagged. */
export const MARKS = kind(
  'mark',
  'assessment',
  ANSWER,
  v.object({
    text,
    score: number,
    /** The teacher accepted a suggestion, and may not have read the answer. */
    accepted: flag,
    /** It is what the answer's ticks come to, and changes with the mark scheme. Unset: the teacher gave this total. */
    byPoints: flag,
  }),
);
export type Mark = ValueOf<typeof MARKS>;

/** By `decisionKey`: the teacher's comment for one student. */
export const COMMENTS = kind('comment', 'assessment', ANSWER, v.object({ text, comment: text }));

/** By `decisionKey`: which ideas an answer shows. */
export const PLACEMENTS = kind(
  'placement',
  'assessment',
  ANSWER,
  v.object({
    text,
    /** Unset: those that the file names. */
    ideas: v.optional(texts),
    /** The ideas that it does not show, whatever any method finds. */
    refused: v.optional(texts),
    /** Where each sentence starts that was taken out of its unnamed group. */
    loose: v.optional(v.array(v.number())),
    /** It did not have full marks when it was placed. Should it get them, it shows none of the wrong ideas. */
    beforeFullMarks: flag,
    /** The teacher's verdict on this one answer. It is no mark, and a mark that contradicts it overrules it. */
    wrong: flag,
    /** It belongs in no group. */
    apart: flag,
    /** Its ideas are suggestions that were accepted in bulk, so the teacher may not have read it. */
    unread: flag,
    /** It was placed or refused for one sentence of a paragraph. */
    bySentence: flag,
    /** For the ideas that it was put under on a card of sentences: where its sentence starts. */
    starts: v.optional(v.array(v.object({ idea: text, start: count }))),
  }),
);
export type Placement = ValueOf<typeof PLACEMENTS>;

/** By student id: the id of the sitting that counts, where that is not the importer's choice. */
export const COUNTED_SITTINGS = kind('counted-sitting', 'assessment', STUDENT, text, (sitting, { student }) => {
  // A sitting that came by a merge goes by its own id and its first owner's.
  const [own, owner] = partsOf(sitting);
  return owner === undefined ? sitting : keyOf(own, student.get(owner) ?? owner);
});

/** By id: the id of the student or question that it is the same as. */
export const MERGED = {
  student: kind('merged-student', 'assessment', STUDENT, text, (id, { student }) => student.get(id) ?? id),
  question: kind('merged-question', 'assessment', QUESTION, text, (id, { question }) => question.get(id) ?? id),
};

/** By student id: who they are, of those whom the class's other quizzes have and this one lacks. It is a merge too. */
export const KNOWN_AS = kind(
  'known-as',
  'assessment',
  STUDENT,
  v.object({
    /** The name that the file gave them, by which a later quiz knows them again. */
    typed: text,
    classmate: v.object({ id: text, name: text, section: v.optional(text) }),
  }),
);

/** By id: the student or question is no part of this quiz. */
export const REMOVED = {
  student: kind('removed-student', 'assessment', STUDENT, v.literal(true)),
  question: kind('removed-question', 'assessment', QUESTION, v.literal(true)),
};

/** By student id: they are in the class, and handed in no paper. */
export const ABSENT = kind('absent', 'assessment', STUDENT, v.literal(true));

/** By question id. With `SCHEME_IDEAS`, this is the quiz's copy of the question's scheme. */
export const QUESTION_EDITS = kind(
  'question',
  'assessment',
  QUESTION,
  v.object({
    kind: v.optional(v.picklist(['written', 'choice', 'marks'])),
    max: v.optional(v.pipe(number, v.gtValue(0))),
    reference: v.optional(text),
    /** The model answer is a student's, which the teacher picked. */
    referenceQuoted: flag,
    /** The mark scheme as the teacher typed it, whether or not it was understood. */
    markScheme: v.optional(text),
    /** Texts that show none of the scheme's ideas. */
    others: v.optional(texts),
    /** Those of its ideas' `examples`, and of `others`, that no student wrote. Only they are copied by the bank or a pack. */
    invented: v.optional(texts),
    /** The id of the choice that it explains. Empty: none. Unset: its wording decides. */
    explains: v.optional(text),
  }),
  (edit, { question }) =>
    edit.explains && question.has(edit.explains) ? { ...edit, explains: question.get(edit.explains) } : edit,
);
export type QuestionEdit = ValueOf<typeof QUESTION_EDITS>;

export const STARTER_PARTS = ['error', 'why', 'question', 'answer'] as const;
export type StarterPart = (typeof STARTER_PARTS)[number];

/** The parts of a starter that somebody has written. Any other is drafted from the quiz whenever it is shown. */
export const WRITTEN_STARTER = v.object({
  /** An answer with the error in it, or with the point left out. */
  error: v.optional(text),
  why: v.optional(text),
  /** A fresh question that draws the same idea out, and its model answer. */
  question: v.optional(text),
  answer: v.optional(text),
  /** The error is still a student's words, so it stays in their class. */
  errorQuoted: flag,
});
export type WrittenStarter = v.InferOutput<typeof WRITTEN_STARTER>;

/** By question id and idea id: what an idea is under one question. */
export const SCHEME_IDEAS = kind(
  'scheme-idea',
  'assessment',
  QUESTION,
  v.object({
    /** The teacher's verdict. Unset: the marks decide. */
    wrong: flag,
    feedback: v.optional(text),
    starter: v.optional(WRITTEN_STARTER),
    /** What it earns, if it is a point of a mark scheme. */
    marks: v.optional(number),
    /** Its place in the mark scheme. */
    place: v.optional(count),
    /** The point is on a list such as "any two of": only the `most` best of a `list`'s points count. */
    anyOf: v.optional(v.object({ list: count, most: count })),
    /** The mark scheme's other wordings of it, and those that do not earn it. They are the teacher's words. */
    accept: v.optional(texts),
    reject: v.optional(texts),
    /** Texts that show it, besides this quiz's own answers. */
    examples: v.optional(texts),
    /** Where it came from. Unset: the teacher made it in this quiz. */
    source: v.optional(v.picklist(['bank', 'pack', 'draft'])),
    /** The idea that it was merged into under this question, whose examples its own now are. */
    joined: v.optional(text),
  }),
);
export type SchemeIdea = ValueOf<typeof SCHEME_IDEAS>;

/** One thing that a scheme says. An idea's `marks` are here a share of the maximum, and one with no `entry` was removed. */
export const SCHEME_PART = {
  schema: v.variant('is', [
    v.object({ is: v.literal('reference'), text, quoted: flag }),
    v.object({ is: v.literal('max'), max: v.optional(v.pipe(number, v.gtValue(0))) }),
    v.object({ is: v.literal('kind'), kind: v.picklist(['written', 'choice', 'marks']) }),
    v.object({ is: v.literal('markScheme'), text }),
    v.object({ is: v.literal('others'), texts: v.optional(texts) }),
    v.object({ is: v.literal('idea'), id: text, entry: v.optional(SCHEME_IDEAS.schema) }),
    // Apart from its idea's entry, so that new feedback in one class does not undo a starter written in another.
    v.object({ is: v.literal('starter'), id: text, starter: v.optional(WRITTEN_STARTER) }),
  ]),
};
export type SchemePart = v.InferOutput<typeof SCHEME_PART.schema>;

/** By question id: it is a question that the bank knows. */
export const KNOWN_QUESTIONS = kind(
  'known-question',
  'assessment',
  QUESTION,
  v.object({
    lineage: text,
    /** What it took from the bank, by which the teacher's later changes are told. */
    copied: v.array(SCHEME_PART.schema),
    /** The teacher's names for those ideas, which stand in where an idea has no example. */
    names: v.array(v.object({ id: text, name: text })),
    /** The teacher has said that it is not that question after all. */
    detached: flag,
    /** Stands for the news that the teacher last turned down. */
    passed: v.optional(text),
  }),
);
export type KnownQuestion = ValueOf<typeof KNOWN_QUESTIONS>;

/** By idea id. A class's decisions hold only the ideas that it uses. */
export const IDEAS = kind(
  'idea',
  'device',
  [],
  v.object({
    name: text,
    /** The name is a student's words, which the teacher has not chosen. */
    quoted: flag,
    /** Its place in the palette, so that a group keeps its colour once it is named. */
    colour: v.optional(count),
  }),
);
/** Something that students think or say. */
export type Idea = ValueOf<typeof IDEAS>;

/** By a name in a file's `idea` column: the id of the idea that it stands for in this class. */
export const FILE_IDEAS = kind('file-idea', 'class', [], text);

/** By question id and idea id: whether the question retests that idea, or that point, of an earlier quiz. */
export const RETESTS = kind(
  'retest',
  'assessment',
  QUESTION,
  v.object({
    linked: v.boolean(),
    /** Where the idea is a group that nobody had named. The id in the key then stands for it. */
    group: v.optional(v.object({ quiz: text, question: text, students: texts })),
  }),
);
export type Retest = ValueOf<typeof RETESTS>;

/**
 * By `decisionKey`: whether an answer makes the points that its question retests, where they are not in its own mark scheme.
 * A placement would call the whole answer right.
 */
export const POINT_RULINGS = kind(
  'point-ruling',
  'assessment',
  ANSWER,
  v.object({ text, points: v.array(v.object({ idea: text, made: v.boolean() })) }),
);

/** By idea id: the id of the last assessment before the idea was retaught. */
export const RETAUGHT = kind('retaught', 'class', [], text);

/** By a pattern's key: it is not one idea. */
export const DISMISSED_PATTERNS = kind('dismissed', 'assessment', [], v.literal(true));

/** By question id: its clicker question, where the teacher has reworded it. One option is right. */
export const CLICKERS = kind(
  'clicker',
  'assessment',
  QUESTION,
  v.object({ prompt: text, options: v.array(v.object({ text, right: v.boolean() })) }),
);
export type Clicker = ValueOf<typeof CLICKERS>;

/** By question id and text: whether a quote goes on the board, where the teacher has said. */
export const QUOTES_SHOWN = kind('quote-shown', 'assessment', QUESTION, v.boolean());

/** By folded word: the teacher says that it is a name, though not on the class list, or that it is none. */
export const NAME_RULINGS = kind('name-ruling', 'class', [], v.object({ word: text, isName: v.boolean() }));

/** By `sectionKey`: what the teacher calls that period. */
export const SECTION_NAMES = kind('section-name', 'class', [], text);

/** By topic key. A topic belongs to the class, so that it can be followed from quiz to quiz. */
export const TOPICS = kind('topic', 'class', [], v.object({ name: text }));

/** By question id: its topics' keys. An empty list says that it belongs to none. */
export const QUESTION_TOPICS = kind('question-topics', 'assessment', QUESTION, texts);

/** Under `groups`: how many groups of questions the teacher asked for. */
export const TOPIC_COUNT = kind('topic-count', 'assessment', [], count);

/** Under `threshold`: the share of a topic's marks at which a student has reached it. */
export const OUTCOMES = kind('outcomes', 'class', [], number);

/** The scorers that read an embedding's vectors. */
export const VECTOR_METHODS = ['sampler', 'forest'] as const;
export type VectorMethod = (typeof VECTOR_METHODS)[number];
export const isVectorMethod = (name: string): name is VectorMethod => VECTOR_METHODS.some((method) => method === name);

/** Decisions store these names. `core/vectors/embeddings.ts` says what each one is. */
export const EMBEDDING_NAMES = [
  'lstm',
  'lstm-last',
  'word2vec',
  'minilm',
  'glove',
  'own-lstm',
  'own-word2vec',
] as const;
export type EmbeddingName = (typeof EMBEDDING_NAMES)[number];

/** Under `choice`: what the teacher chose on the Accuracy page. Whatever is unset takes the app's default. */
export const METHOD_CHOICE = kind(
  'method',
  'class',
  [],
  v.object({
    /** What suggests marks. Unset: the default scorer. */
    method: v.optional(v.picklist(VECTOR_METHODS)),
    /** The vectors that the sampler and the forest read. */
    embedding: v.optional(v.picklist(EMBEDDING_NAMES)),
    /** The sampler's number of misconceptions. */
    k: v.optional(count),
  }),
);
export type MethodChoice = ValueOf<typeof METHOD_CHOICE>;

/** By question id: the scorer that suggests its marks. The name is kept for when the scorer has gone from the device. */
export const SCORER_CHOICES = kind('scorer', 'assessment', QUESTION, v.object({ key: text, name: text }));
export type ScorerChoice = ValueOf<typeof SCORER_CHOICES>;

/** By question id: its prompt type, for the published scorer. */
export const PROMPT_TYPES = kind('prompt-type', 'assessment', QUESTION, text);

/** By word: true to leave it out, false to keep one of the language's usual stop words. */
export const STOP_WORDS = kind('stop-word', 'class', [], v.boolean());

/** By word: the word to read in its place. A word that stands for itself is one whose proposal was turned down. */
export const REPLACEMENTS = kind('replacement', 'class', [], text);

/** By question id: it does not count towards the grade that is exported. */
export const UNCOUNTED = kind('uncounted', 'assessment', QUESTION, v.literal(true));

export const TARGET_NAMES = ['canvas', 'moodle', 'blackboard', 'd2l'] as const;
export type TargetName = (typeof TARGET_NAMES)[number];
export const USERNAME_RULES = ['id', 'email', 'email-name'] as const;
export type UsernameRule = (typeof USERNAME_RULES)[number];
const gradebookItem = { to: v.picklist(TARGET_NAMES), column: text };

/** Under `choice`: the gradebook item that grades go to. */
export const EXPORT_CHOICE = kind(
  'export',
  'assessment',
  [],
  v.object({
    ...gradebookItem,
    /** Its maximum. Unset: the quiz's. */
    outOf: v.optional(v.pipe(number, v.gtValue(0))),
    /** What stands for the usernames that the file lacks. */
    usernames: v.optional(v.picklist(USERNAME_RULES)),
  }),
);
export type ExportChoice = ValueOf<typeof EXPORT_CHOICE>;

/** By student id: the grades that have been exported, the latest last. */
export const SENT_GRADES = kind(
  'sent-grades',
  'assessment',
  STUDENT,
  v.array(
    v.object({
      ...gradebookItem,
      points: number,
      sitting: text,
      /** The same grade on the scale of the file's totals, and the sum of the marks that it was made from. */
      total: number,
      marks: v.optional(number),
      /** The highest grade that the teacher has agreed to lower. */
      lowered: v.optional(number),
    }),
  ),
);
export type SentGrade = ValueOf<typeof SENT_GRADES>[number];

export const KINDS: readonly DecisionKind<unknown>[] = [
  MARKS,
  COMMENTS,
  PLACEMENTS,
  COUNTED_SITTINGS,
  ...Object.values(MERGED),
  KNOWN_AS,
  ...Object.values(REMOVED),
  ABSENT,
  QUESTION_EDITS,
  SCHEME_IDEAS,
  KNOWN_QUESTIONS,
  IDEAS,
  FILE_IDEAS,
  RETESTS,
  POINT_RULINGS,
  RETAUGHT,
  DISMISSED_PATTERNS,
  CLICKERS,
  QUOTES_SHOWN,
  NAME_RULINGS,
  SECTION_NAMES,
  TOPICS,
  QUESTION_TOPICS,
  TOPIC_COUNT,
  OUTCOMES,
  METHOD_CHOICE,
  SCORER_CHOICES,
  PROMPT_TYPES,
  STOP_WORDS,
  REPLACEMENTS,
  UNCOUNTED,
  EXPORT_CHOICE,
  SENT_GRADES,
];
