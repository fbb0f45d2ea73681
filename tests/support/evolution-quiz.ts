import { range } from 'd3-array';

const TOPICS = {
  moths: ['Dark moths were hidden from birds', 'Birds ate more of the pale moths', 'The moths were painted by soot'],
  finches: ['Finches with deep beaks survived the drought', 'Big seeds favoured deep beaks', 'The finches flew in'],
  bacteria: ['Resistant bacteria outlived the drug', 'The drug killed the others', 'Bacteria cannot be killed'],
};
const ON_PURPOSE = [
  'They wanted to change',
  'because they wanted to change in time',
  'They wantd to change themselves',
];

/**
 * Rows of three questions and 24 students. Under each, students 0 to 5 say that the creatures wanted to change, 6 to 8
 * make a mistake of that question's own, 9 does not know, and the rest are right.
 */
export function evolutionRows() {
  return Object.entries(TOPICS).flatMap(([question, [right, alsoRight, wrong]]) =>
    range(24).map((student) => {
      const row = (text, score) => [`s${student}`, question, text, score];
      if (student < 6) return row(ON_PURPOSE[student % 3], 0);
      if (student < 10) return row(student < 9 ? wrong : 'idk', 0);
      return row(student % 2 ? right : alsoRight, 1);
    }),
  );
}

export const isOnPurpose = ({ student }) => Number(student.slice(1)) < 6;
