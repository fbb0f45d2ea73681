import { groupAnswers } from '../../src/core/groups/group';
import { gradebookOf } from './gradebook';

/** Invented answers to "Where does a muscle cell get its energy?", by the idea that they hold. */
export const ENERGY = {
  sun: [
    'the sun',
    'From the Sun',
    'teh sunn',
    'sunlight',
    'it gets it from the sun',
    'I think the suns rays',
    'energy from sunlihgt',
  ],
  atp: ['ATP', 'atp molecules', 'It uses ATP', 'APT', 'from breaking down ATP', 'energy stored in ATP'],
  oxygen: ['oxygen', 'Oxygen in the blood', 'the oxegen we breathe', 'by breathing in oxygen'],
  odd: ['Protein shakes', 'a good night of sleep'],
};

/** A question and its answers, from lists of texts. A student is called after the list: `sun0`, `sun1`. */
export function classOf(lists, more: (student: string) => object | false = () => ({}), question = {}) {
  const rows = Object.entries<string[]>(lists).flatMap(([list, texts]) =>
    texts.map((text, at) => [`${list}${at}`, 'q', text, null, more(`${list}${at}`)]),
  );
  const { questions, answers } = gradebookOf(rows, { q: question });
  return [questions[0], answers] as const;
}

export const groupsOf = (...given: Parameters<typeof classOf>) => groupAnswers(...classOf(...given));

export const studentsIn = (lists, list) => lists[list].map((_, at) => `${list}${at}`).sort();

/** Who is with whom, in an order fit for comparing. */
export const membersOf = ({ groups }) => groups.map(({ students }) => students.toSorted()).sort();

export const groupOf = ({ groups }, student) => groups.find(({ students }) => students.includes(student));
