// Measures the ideas that are found in paragraphs with no scheme, against coders' labels, beside grouping whole answers.
// Usage: npx tsx scripts/measure/paragraphs.ts [--words-only] FILE.csv...   Beside each lies FILE.gold.json, which holds
// {gold: [[student, question, idea, 1 or 0], ...]}. Questions with short answers are left out.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { group, max, mean, sum } from 'd3-array';
import { loadGradebook } from '../../src/cli/input';
import { meaningsOfAnswers } from '../../src/cli/meanings';
import { answersByQuestion, areParagraphs } from '../../src/core/gradebook';
import { attemptsOf } from '../../src/core/groups/attempts';
import { groupAnswers, groupWhole } from '../../src/core/groups/group';
import type { Group } from '../../src/core/groups';
import { filesGiven, wordsOnly } from './tasks';

type Label = [student: string, question: string, idea: string, shown: number];

/** For each coded idea, the F1 of the card that matches it best; and the number of cards. Only coded answers count. */
function figuresOf(cards: Group[], labels: Label[]): { f1: number[]; cards: number } {
  const coded = new Set(labels.map(([student]) => student));
  const members = cards.map(({ students }) => students.filter((student) => coded.has(student)));
  const shown = group(
    labels.filter((label) => label[3] === 1),
    (label) => label[2],
  );
  const f1 = Array.from(shown.values(), (own) => {
    const holders = new Set(own.map(([student]) => student));
    const hits = (students: string[]): number => sum(students, (student) => Number(holders.has(student)));
    return max(members, (students) => (2 * hits(students)) / (students.length + holders.size)) ?? 0;
  });
  return { f1, cards: cards.length };
}

for (const file of filesGiven) {
  const { gold }: { gold: Label[] } = JSON.parse(readFileSync(file.replace(/csv$/, 'gold.json'), 'utf8'));
  const gradebook = await loadGradebook([file]);
  const questions = answersByQuestion(gradebook).filter(([, answers]) => areParagraphs(answers));
  const meanings = await meaningsOfAnswers({ wordsOnly }, gradebook);
  for (const way of ['by sentence', 'whole']) {
    const runs = questions.map(([question, given]) => {
      const answers = given.map((answer) => ({ ...answer, score: null, ideas: undefined }));
      return figuresOf(
        way === 'whole'
          ? groupWhole(question, attemptsOf(question, answers), meanings)
          : groupAnswers(question, answers, meanings).groups,
        gold.filter((label) => label[1] === question.id),
      );
    });
    const f1 = runs.flatMap((run) => run.f1);
    const cards = mean(runs, (run) => run.cards)?.toFixed(1);
    console.log(
      `${basename(file)}, ${way}: ${runs.length} questions, ${f1.length} ideas, F1 ${mean(f1)?.toFixed(2)}, ${cards} cards`,
    );
  }
}
