import Papa from 'papaparse';
import { expect } from 'vitest';
import {
  allAnswersOf,
  applyDecisions,
  ARRANGING_KINDS,
  decisionKey,
  gradebookIn,
  originOf,
  periodsOf,
} from '../../src/core/gradebook';
import { cardsOf } from '../../src/core/ideas/holdings';
import { findingsOf } from '../../src/core/ideas/findings';
import { missedPoints } from '../../src/core/ideas/missed';
import { countsByPeriod, holdingsIn, wholeOf } from '../../src/core/ideas/periods';
import { slipsOf } from '../../src/core/ideas/slips';
import { feedbackIn, pointsIn, workByStudent } from '../../src/core/ideas/students';
import { indexOf } from './marked-by-points';
import { countColumn } from '../../src/features/across/grids';
import { gradesOf } from '../../src/formats/export/grades';
import { answerSheet, studentSheet } from '../../src/formats/export/sheets';
import { trendsIn } from '../../src/services/ideas';
import { historyIn, loadTerm } from '../../src/services/term';

export const nameOf = ({ reading }, id) => reading.gradebook.students.find((student) => student.id === id).name;
export const sorted = (things) => [...new Set(things)].sort();

/** The Question screen's cards are the reference. Every other view is counted in its own way. */
export async function expectAgreement(quiz) {
  const { gradebook, holdings, findings } = quiz;
  const cards = cardsOf(holdings);
  const rowsOf = (sheet) => Papa.parse(sheet(quiz, holdings), { header: true, skipEmptyLines: true }).data;
  const [byStudent, byAnswer, slips] = [rowsOf(studentSheet), rowsOf(answerSheet), workByStudent(quiz, holdings)];
  const trends = (await trendsIn(quiz.assessment.classId)).filter(({ group, isPoint }) => !group && !isPoint);
  const isHere = ({ assessment }) => assessment.id === quiz.assessment.id;
  const names = (ids) => sorted(ids.map((id) => nameOf(quiz, id)));
  const listing = (rows, column, name) =>
    sorted(rows.filter((row) => row[column].split('\n').includes(name)).map((row) => row.Name));

  for (const finding of findings) {
    const own = finding.idea
      ? cards.filter(({ idea, verdict }) => idea === finding.idea && verdict !== 'right')
      : finding.cards;
    const held = names(own.flatMap(({ students }) => students));
    const perhaps = names(own.flatMap(({ suggested }) => suggested)).filter((name) => !held.includes(name));
    expect([names(finding.students), names(finding.perhaps)], 'Overview').toEqual([held, perhaps]);
    expect(finding.students).toHaveLength(held.length);

    const cell = countColumn(finding, 'student', {
      answer: (student, question) =>
        gradebook.answers.find((one) => one.student === student && one.question === question),
    });
    expect(names(gradebook.students.flatMap(({ id }) => (cell(id)?.value > 0 ? id : []))), 'Across').toEqual(held);
    if (finding.idea && held.length > 0) {
      const { sightings, followUps } = trends.find(({ idea }) => idea === finding.idea);
      const [seen, suggested] = ['held', 'suggested'].map((list) =>
        names(sightings.find(isHere)[list].map(({ id }) => id)),
      );
      const isRetest = followUps.some(isHere);
      // In a retest, a right answer is fixed even under an idea that is not judged there, and more answers are offered.
      const isRight = (name) =>
        gradebook.answers.some(
          (one) => nameOf(quiz, one.student) === name && one.ideas?.includes(finding.idea) && one.score > 0,
        );
      const due = (list) => list.filter((name) => !isRetest || !isRight(name));
      expect(due(seen), 'trend').toEqual(due(held));
      if (!isRetest) expect(suggested, 'trend').toEqual(perhaps);
    }
    const holding = slips.filter(({ wrongIdeas }) => wrongIdeas.some(({ key }) => key === finding.key));
    expect(sorted(holding.map(({ student }) => student.name)), 'Students').toEqual(
      finding.verdict === 'wrong' ? held : [],
    );

    // A spreadsheet has only names to go by.
    const namesakes = findings.filter(({ name }) => name === finding.name);
    const wrong = names(namesakes.flatMap(({ verdict, students }) => (verdict === 'wrong' ? students : [])));
    for (const rows of [byStudent, byAnswer])
      expect(listing(rows, 'Wrong ideas', finding.name), 'spreadsheet').toEqual(wrong);
    expect(listing(byStudent, 'Perhaps', finding.name)).toEqual(names(namesakes.flatMap((each) => each.perhaps)));
  }
  for (const { idea, sightings } of trends)
    if (sightings.find(isHere)?.held.length) expect(findings.map((finding) => finding.idea)).toContain(idea);

  for (const line of sorted(cards.flatMap(({ feedback }) => feedback?.split('\n\n') ?? []))) {
    const due = names(
      cards.flatMap(({ feedback, students }) => (feedback?.split('\n').includes(line) ? students : [])),
    );
    const printed = slips.filter(({ work }) =>
      work.some((each) => feedbackIn(each.holdings).join('\n').split('\n').includes(line)),
    );
    expect(sorted(printed.map(({ student }) => student.name)), 'slips').toEqual(due);
    expect(listing(byStudent, 'Feedback', line)).toEqual(due);
  }
  expectDecisionsHold(gradebook, holdings);
  expectPeriodsAgree(quiz);
  expectPointsAgree(quiz);

  const present = names(gradebook.students.map(({ id }) => id));
  for (const listed of [byStudent.map((row) => row.Name), slips.map(({ student }) => student.name)])
    expect(listed.toSorted(), 'who is listed').toEqual(present);
  expect(byAnswer).toHaveLength(gradebook.answers.length);
  const { grades, unfinished } = gradesOf(quiz.reading, quiz.decisions);
  expect([...grades, ...unfinished].map(({ student }) => student.name).sort(), 'export').toEqual(present);
  for (const { student, points } of grades)
    expect(points, 'export').toBe(slips.find((slip) => slip.student.id === student.id).points);
  const term = await loadTerm(quiz.assessment.classId);
  expect(term.find(({ assessment }) => assessment.id === quiz.assessment.id).gradebook, 'term').toEqual(gradebook);
  for (const { id } of quiz.reading.gradebook.students.filter(({ name }) => !present.includes(name))) {
    const history = await historyIn({ id: quiz.assessment.classId }, id);
    expect(history.filter(({ title, share }) => title === quiz.assessment.title && share !== null)).toEqual([]);
  }
  expectNothingLost(quiz);
}

/** Who left out each point, on the students' pages and slips, in the spreadsheets, and period by period. */
export function expectPointsAgree(quiz) {
  const { gradebook, decisions, holdings } = quiz;
  const all = missedPoints(quiz, holdings);
  const work = workByStudent(quiz, holdings);
  const slips = slipsOf(indexOf(quiz), work, (text) => text);
  const rows = Papa.parse(answerSheet(quiz, holdings), { header: true, skipEmptyLines: true }).data;
  const dealt = gradebook.students.map((student, at) => ({ ...student, section: ['P1', 'P2', undefined][at % 3] }));
  const parts = periodsOf(dealt, decisions).flatMap((period) =>
    missedPoints({ gradebook: gradebookIn(gradebook, period), decisions }, holdingsIn(holdings, period)),
  );
  const idsOf = (own) => sorted(own.map(({ student }) => student.id));

  for (const { key, question, point, name, quoted, students, perhaps, earned, outOf } of all) {
    const answers = gradebook.answers.filter((answer) => answer.question === question);
    const placed = answers.filter(({ ideas }) => ideas?.includes(point.id)).map(({ student }) => student);
    expect(sorted(earned), 'made the point').toEqual(sorted(placed));
    const listed = [...students, ...perhaps, ...earned];
    expect(sorted(listed), 'nobody counts twice').toHaveLength(listed.length);
    expect(listed.length).toBeLessThanOrEqual(outOf);
    expect(holdings.get(question)?.cards.find(({ idea }) => idea === point.id)?.verdict ?? 'right').toBe('right');

    const asked = gradebook.questions.find(({ id }) => id === question).text;
    for (const [standing, column, ids] of [
      ['earned', 'Points earned', earned],
      ['left out', 'Points left out', students],
      ['perhaps left out', 'Perhaps left out', perhaps],
    ]) {
      const pages = work.filter((each) => pointsIn(each.work, standing).some((one) => one.key === key));
      expect(idsOf(pages), 'Students').toEqual(sorted(ids));
      const own = rows.filter((row) => row.Question === asked && row[column].split('\n').includes(name));
      expect(sorted(own.map((row) => row.ID || row.Name)), 'spreadsheet').toEqual(sorted(ids));
    }
    const printed = slips.filter(({ items }) =>
      items.some((item) => item.question.id === question && item.leftOut.includes(name)),
    );
    expect(idsOf(printed), 'slips').toEqual(quoted ? [] : sorted(students));
    const own = parts.filter((part) => part.key === key);
    if (own.length > 0)
      expect(
        ['students', 'perhaps'].map((list) => own.flatMap((part) => part[list]).sort()),
        'the periods together',
      ).toEqual([sorted(students), sorted(perhaps)]);
  }
}

/** Deals the students into two periods and none. Each period's views must be its share of the whole, and add up to it. */
export function expectPeriodsAgree({ gradebook, decisions, holdings, findings }) {
  const students = gradebook.students.map((student, at) => ({ ...student, section: ['P1', 'P2', undefined][at % 3] }));
  const periods = periodsOf(students, decisions);
  const views = periods.map((period) => {
    const [shown, own] = [gradebookIn(gradebook, period), holdingsIn(holdings, period)];
    expectDecisionsHold(shown, own);
    for (const card of cardsOf(own)) {
      expect(cardsOf(holdings)).toContain(wholeOf(card));
      expect(card).toMatchObject({ name: card.whole.name, verdict: card.whole.verdict });
      expect([...card.students, ...card.suggested, ...card.quotes].filter((id) => !period.students.has(id))).toEqual(
        [],
      );
    }
    expect(sorted(workByStudent({ gradebook: shown, decisions }, own).map(({ student }) => student.id))).toEqual(
      sorted(period.students),
    );
    return { name: period.name, findings: findingsOf(own) };
  });
  for (const { key, students: held, perhaps } of periods.length > 0 ? findings : []) {
    const parts = views.flatMap(({ name, findings: own }) =>
      own.flatMap((one) => (one.key === key ? { ...one, name } : [])),
    );
    expect(parts.flatMap((part) => part.students).sort(), 'the periods together').toEqual(sorted(held));
    expect(
      countsByPeriod(periods, held, perhaps).filter((count) => count.held + count.suggested > 0),
      'side by side',
    ).toEqual(parts.map((part) => ({ name: part.name, held: part.students.length, suggested: part.perhaps.length })));
  }
}

/** Sets the quiz beside itself without merges, removals or choices of sitting. */
function expectNothingLost({ reading, gradebook, decisions }) {
  const others = [...decisions].filter(([name]) => !ARRANGING_KINDS.some((kind) => kind.name === name));
  const plain = allAnswersOf(applyDecisions(reading.gradebook, new Map(others)));
  const shown = new Map(allAnswersOf(gradebook).map((answer) => [decisionKey(answer), answer]));
  expect(shown.size, 'no answer shows twice').toBe(allAnswersOf(gradebook).length);
  const endOf = (subject, id) =>
    decisions.get(`merged-${subject}`)?.has(id) ? endOf(subject, decisions.get(`merged-${subject}`).get(id)) : id;
  const isRemoved = (subject, id) => decisions.get(`removed-${subject}`)?.has(id);

  for (const answer of plain) {
    const [student, question] = ['student', 'question'].map((subject) => endOf(subject, answer[subject]));
    const found = shown.get(decisionKey(answer));
    if (isRemoved('student', student) || isRemoved('question', question)) expect(found).toBeUndefined();
    else if (found) {
      expect(found).toMatchObject({ student, question, text: answer.text });
      const said = ({ score, ideas, refused, apart }) => ({ score, ideas, refused, apart });
      if (!found.copies) expect(said(found), 'its own marks and ideas').toEqual(said(answer));
    } else {
      // An answer gives way only to another of the same sitting, under a question that was merged with its own.
      const rivals = [...shown.values()].filter((each) => each.question === question).map(originOf);
      const isBeside = (rival) => rival.student === answer.student && (rival.sitting ?? '') === (answer.sitting ?? '');
      expect(rivals.filter(isBeside)).toHaveLength(1);
    }
  }
  for (const { id } of gradebook.students) {
    const sittingsIn = (answers) =>
      sorted(answers.flatMap(({ student, sitting = '' }) => (student === id ? [sitting] : [])));
    const [all, counted] = [sittingsIn([...shown.values()]), sittingsIn(gradebook.answers)];
    const chosen = decisions.get('counted-sitting')?.get(id);
    expect(counted, 'one sitting counts').toEqual(
      all.includes(chosen) ? [chosen] : all.slice(0, 1).map(() => expect.any(String)),
    );
  }
}

export function expectDecisionsHold(gradebook, holdings) {
  for (const { question, student, ideas = [], refused = [], rightSince } of gradebook.answers) {
    const { cards, ungrouped, blank } = holdings.get(question);
    const [held, suggested] = ['students', 'suggested'].map((list) =>
      cards.filter((card) => card[list].includes(student)),
    );
    const shown = sorted(held.flatMap(({ idea }) => idea ?? []));
    if (rightSince) expect(held.filter(({ verdict }) => verdict === 'wrong')).toEqual([]);
    else expect(shown).toEqual(sorted(ideas));
    expect([...held, ...suggested].filter(({ idea }) => refused.includes(idea))).toEqual([]);
    expect(held.length + suggested.length > 0 || [...ungrouped, ...blank].includes(student)).toBe(true);
  }
}
