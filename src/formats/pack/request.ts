// The request that a teacher pastes into an assistant. It holds the questions, their options, and the teacher's model answers, points and wrong ideas.
import { answersByQuestion, mayShowIdeas, pointsOf, type Gradebook, type Point } from '../../core/gradebook';
import type { Mask } from '../../core/privacy';
import { isUnworded } from '../combine/match';
import { PACK_FORMAT, PACK_VERSION } from './file';
import { markedAsWrong, optionsOf } from './target';

/** Stands in the template for a question's wording, so that an echo of the template is known. */
export const PLACEHOLDER = 'THE QUESTION AS GIVEN';

const TEMPLATE = `{"format": "${PACK_FORMAT}", "version": ${PACK_VERSION}, "questions": [
  {"number": 1, "text": "${PLACEHOLDER}", "modelAnswer": "…",
   "ideas": [{"id": "…", "name": "…", "wrong": true, "examples": ["…", "…"], "feedback": "…",
     "starter": {"error": "…", "why": "…", "question": "…", "answer": "…"}}],
   "others": ["…", "…"]}
]}`;

const INSTRUCTIONS = `I am a teacher. For each quiz question below, list the ideas that students' answers are likely to show, so that a program can sort real answers by them.

For each question, give:
- "number" and "text": copied exactly.
- "modelAnswer": a short right answer, only where I have given none.
- "ideas": 1 to 3 right ideas, and the 3 to 5 wrong ideas that students most often hold. Each is one distinct way of thinking, with:
  - "name": the idea as a short claim that a student could read, such as "Heavier things fall faster".
  - "id": a few words joined by hyphens. Where one idea recurs under several questions, repeat its id and name.
  - "wrong": true or false, for this question.
  - "examples": 6 to 8 answers that show it, as real students write: short and long, in varied words, some with slips in spelling or grammar.
  - "feedback": one or two sentences to a student who thinks this.
  - "starter": only for a wrong idea or a point of my mark scheme, to open the next lesson. It has:
    - "error": one short, believable answer with this error in it, or with this point left out, for the class to find the fault.
    - "why": one or two sentences on why it is wrong, or why the point matters.
    - "question": a fresh question in a new setting, which a student who still thinks this would get wrong. It needs no picture, and is answered in a sentence.
    - "answer": a short right answer to that question.
- "others": 4 to 6 answers that show none of the ideas: vague, off the point, or only repeating the question.

Where I give the points of a mark scheme, they are the right ideas: give each one, with its name copied exactly, and no others.
Where I give wrong ideas, include each one, with its name copied exactly.
Where students only choose an option, an idea's one example is the option that shows it, copied exactly.
Write in the language of the questions. Reply with JSON in one code block, in this form:

${TEMPLATE}

The questions:`;

/** Nothing for a point that still goes by a student's words. */
function pointLines({ name, accept = [], reject = [] }: Point, mask: Mask): string[] {
  if (name === undefined) return [];
  return [
    `Point: ${mask(name)}`,
    ...accept.map((text) => `  Accept: ${mask(text)}`),
    ...reject.map((text) => `  Do not accept: ${mask(text)}`),
  ];
}

/** `asked` counts the questions in it. `unworded` counts those left out, since the file gives only their numbers. */
export function draftRequest(gradebook: Gradebook, mask: Mask): { text: string; asked: number; unworded: number } {
  let unworded = 0;
  const blocks = answersByQuestion(gradebook).flatMap(([question, answers], at) => {
    if (!mayShowIdeas(question)) return [];
    const reference = question.referenceQuoted ? undefined : question.reference;
    const points = pointsOf(question).flatMap((point) => pointLines(point, mask));
    if (isUnworded(question) && !reference && points.length === 0) {
      unworded++;
      return [];
    }
    const wrong = (question.ideas ?? []).flatMap(({ id, name, wrong: isWrong }) =>
      name && (isWrong ?? markedAsWrong(id, { question, answers })) ? `Wrong idea: ${mask(name)}` : [],
    );
    const lines = [
      `Number: ${question.number ?? at + 1}`,
      `Text: ${mask(question.text)}`,
      ...(question.stem?.number ? [`It asks the reason for the answer to number ${question.stem.number}.`] : []),
      ...optionsOf({ question, answers }).map((option) => `Option: ${mask(option)}`),
      ...(reference ? [`Model answer: ${mask(reference)}`] : []),
      ...points,
      ...wrong,
    ];
    return lines.join('\n');
  });
  return { text: [INSTRUCTIONS, ...blocks].join('\n\n'), asked: blocks.length, unworded };
}
