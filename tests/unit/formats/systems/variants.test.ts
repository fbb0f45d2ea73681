import { expect, test } from 'vitest';
import { cellsOf, read, totalsOf, translated, withoutColumns } from '../../../support/files';

const drop = (pattern) => (rows) => withoutColumns(rows, pattern);
const header = (words) => (rows) => translated(rows, words);
const everywhere = (words) => (rows) => translated(rows, words, true);
const numberRepeats = ([titles, ...rows]) => [
  titles.map((title, at) => {
    const before = titles.slice(0, at).filter((other) => other === title).length;
    return before > 0 ? `${title}.${before}` : title;
  }),
  ...rows,
];
const NO_MARKS = { graded_cells: 0, points_sum: 0 };

// A sample, how a language setting or a teacher changes it, and what then differs from the sample's own totals.
test.each([
  [
    'canvas-classic-unmarked.csv',
    'in Polish',
    header({
      '^name$': 'nazwa',
      '^id$': 'identyfikator',
      '^section$': 'sekcja',
      '^submitted': 'przesłano',
      '^attempt': 'próba',
      '^n correct': 'n poprawnych',
    }),
  ],
  [
    'canvas-classic.csv',
    'in Finnish',
    header({ '^name$': 'nimi', '^id$': 'tunnus', '^section$': 'osa', '^submitted': 'lähetetty', '^attempt': 'yritys' }),
  ],
  ['canvas-classic-unmarked.csv', 'anonymous', drop(/^(name|id|sis_id)$/)],
  ['canvas-classic.csv', 'without totals', drop(/^(n (in)?correct|score|sec.*)$/)],
  ['canvas-classic.csv', 'retitled', header({ '^88102.*': 'Seasons', '^2.0$': 'Marks' })],
  [
    'canvas-classic.csv',
    'with a row of totals',
    (rows) => [...rows, rows[0].map((title, at) => (at === 0 ? 'Total' : /^\d\.0/.test(title) ? '9' : ''))],
  ],
  ['microsoft-forms-resaved-1252.csv', 'with numbered clashes', header({ '- Name$': '- Name2' })],
  ['canvas-new-quizzes.csv', 're-saved', numberRepeats],
  ['canvas-new-quizzes.csv', 'without item ids', drop(/^(ItemID|Section.*|Elapsed.*)$/)],
  [
    'canvas-new-quizzes.csv',
    'translated',
    header({
      '^Name': 'Nimi',
      ItemID: 'Kohde',
      ItemType: 'Tyyppi',
      EarnedPoints: 'Pisteet',
      Status: 'Tila',
      Attempt: 'Yritys',
    }),
  ],
  [
    'canvas-gradebook.csv',
    'in French',
    everywhere({
      '^Student$': 'Étudiant',
      'Points Possible': 'Points possibles',
      'read only': 'lecture seule',
      'Student, Test': 'Étudiant, Test',
    }),
  ],
  [
    'canvas-gradebook.csv',
    'with a notes column',
    (rows) => rows.map((row, at) => row.toSpliced(5, 0, ['Notes', '', ''][at] ?? '7')),
  ],
  ['canvas-gradebook.csv', 'without its points row', (rows) => rows.toSpliced(1, 2)],
  [
    'moodle-grades.csv',
    'in Finnish',
    everywhere({
      'Last name': 'Sukunimi',
      'First name': 'Etunimi',
      'ID number': 'Tunnistenumero',
      'Email address': 'Sähköposti',
      '^State': 'Tila',
      '^Grade': 'Arvosana',
      '^Q\\.': 'K',
      'In progress': 'Kesken',
      October: 'lokakuuta',
      Overall: 'Yleinen',
    }),
  ],
  ['moodle-grades.csv', 'without times', drop(/^(Started on|Completed|Time taken)/)],
  ['moodle-grades.csv', 'without the grade', drop(/^Grade/)],
  ['moodle-grades-german.csv', 'newest first', ([titles, ...rows]) => [titles, ...rows.toReversed()]],
  ['moodle-responses.csv', 'with responses only', drop(/^(Question|Right answer)/)],
  [
    'moodle-responses.csv',
    'in Finnish, without questions',
    (rows) => translated(withoutColumns(rows, /^Question/), { Response: 'Vastaus', 'Right answer': 'Oikea vastaus' }),
  ],
  [
    'moodle-responses.csv',
    'in Finnish, without right answers',
    (rows) => translated(withoutColumns(rows, /^Right/), { Response: 'Vastaus', Question: 'Kysymys' }),
  ],
  [
    'google-forms-quiz.csv',
    'in Japanese',
    header({
      Timestamp: 'タイムスタンプ',
      Username: 'ユーザー名',
      'Total score': '総得点',
      '\\[Score': '[スコア',
      '\\[Feedback': '[フィードバック',
    }),
  ],
  ['google-forms-quiz.csv', 'without feedback', drop(/Feedback|Timestamp/)],
  [
    'google-forms-quiz.csv',
    'without e-mails',
    drop(/Username/),
    { students: 9, written_answers: 34, graded_cells: 33 },
  ],
  ['google-forms-quiz.csv', 'with repeated titles', header({ '^(Why is|A heavy)[^[]*': 'Explain. ' })],
  [
    'google-forms-sheet.csv',
    'in Japanese',
    header({ Timestamp: 'タイムスタンプ', 'Email Address': 'メールアドレス', Score: 'スコア' }),
  ],
  ['google-forms-sheet.csv', 'of a form that is no quiz', drop(/^Score/)],
  [
    'microsoft-forms-resaved-1252.csv',
    'in Finnish',
    everywhere({
      '^Points -': 'Pisteet –',
      '^Feedback -': 'Palaute –',
      '^Email': 'Sähköposti',
      anonymous: 'anonyymi',
      'Total points': 'Pisteet yhteensä',
    }),
  ],
  ['microsoft-forms-resaved-1252.csv', 'with little left', drop(/^(Feedback|Start|Completion|Quiz|Total|Name$)/)],
  ['microsoft-forms-resaved-1252.csv', 'that is no quiz', drop(/^(Feedback|Points|Quiz|Total)/), NO_MARKS],
  ['qualtrics.csv', 'without its import ids', (rows) => rows.toSpliced(2, 1)],
  [
    'qualtrics.csv',
    'with numeric codes',
    everywhere({ 'Survey Preview': '1', '^IP Address$': '0', '^preview$': '', '^Oxygen$': '1' }),
  ],
  ['gradescope-scores.csv', 'with e-mails only', drop(/^(SID|Sub.*|View.*|Last Name)$/)],
  ['gradescope-submission-metadata.csv', 'without times', drop(/Submitted At|Submission ID/)],
  [
    'blackboard-by-user.xls',
    'in Finnish',
    everywhere({
      'Question ID': 'Kysymystunnus',
      '^Question ': 'Kysymys ',
      '^Answer': 'Vastaus',
      'Possible Points': 'Enintään',
      'Auto Score': 'Automaattinen',
      'Manual Score': 'Käsin',
      Username: 'Tunnus',
    }),
  ],
  ['blackboard-by-question-and-user.csv', 'without full names', drop(/Full Name/)],
  [
    'blackboard-by-question-and-user.csv',
    'in Finnish',
    everywhere({
      'Question ID': 'Kysymystunnus',
      '^Question$': 'Kysymys',
      '^Answer': 'Vastaus',
      'Auto Score': 'Automaattinen',
      'Manual Score': 'Käsin',
      Username: 'Tunnus',
    }),
  ],
  ['d2l-attempt-details.csv', 'with usernames only', drop(/Org Defined|Name$|Bonus|Title/)],
  [
    'd2l-attempt-details.csv',
    'translated',
    ([titles, ...rows]) => [titles.map((_, at) => `sarake ${'abcdefghijklmnopqr'[at]}`), ...rows],
  ],
  [
    'google-classroom.csv',
    'in Finnish',
    everywhere({
      'Last Name': 'Sukunimi',
      'First Name': 'Etunimi',
      'Email Address': 'Sähköposti',
      '^Date': 'Päivä',
      '^Points': 'Pisteet',
    }),
  ],
  [
    'google-classroom.csv',
    'with a class average',
    (rows) => rows.toSpliced(3, 0, ['Class average', '', '', '0.6', '1.6', '1.2', '2.4']),
  ],
  [
    'zipgrade.csv',
    'from the phone app',
    (rows) =>
      translated(
        rows,
        { StudentID: 'ZipGradeID', PriKey: 'Key', '^Points': 'EarnedPt', '^Mark': 'PossPt', '^[CX]$': '1' },
        true,
      ),
  ],
])('%s %s', async (name, _, change, differences = {}) => {
  const [original, variant] = [await read(cellsOf(name)), await read(change(cellsOf(name)))];
  expect(totalsOf(variant)).toEqual({ ...totalsOf(original), ...differences });
  expect(variant.source.system).toBe(original.source.system);
});
