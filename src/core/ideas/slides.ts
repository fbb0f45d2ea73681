// A starter as slides. The screen, the printout and the PowerPoint file all draw this one description.
import { plural } from '../figures';
import { readableMaths } from '../text';
import { isComplete, optionLetter } from './clicker';
import { standsAlone } from './names';
import type { Starter } from './starter';

export interface SlideLine {
  /** `context` is what the slide rests on, and `main` what it asks the class to look at. `passed` is an option that was wrong. */
  role: 'context' | 'main' | 'quote' | 'text' | 'wrong' | 'right' | 'option' | 'passed';
  /** A few words above the text. */
  lead?: string;
  /** A letter, tick or cross before it. */
  mark?: string;
  text: string;
}

export interface Slide {
  title: string;
  lines: SlideLine[];
  /** For the teacher only. */
  notes: string;
  /** The next slide is this one's answer. */
  asks?: boolean;
}

const sentence = (label: string, text: string): string => text && `${label}: ${text.replace(/[^.!?。]$/, '$&.')}`;

function slide(title: string, lines: SlideLine[], notes: string[], asks = false): Slide {
  return {
    title,
    lines: lines.flatMap((line) => (line.text ? { ...line, text: readableMaths(line.text) } : [])),
    notes: readableMaths(notes.filter(Boolean).join(' ')),
    asks,
  };
}

const DID = { thought: 'thought', example: 'thought something like this', name: 'made this mistake' };

/** A count of one would point at somebody. */
const ofUs = ({ students }: Starter, did: string): string | undefined =>
  students > 1 ? `${students} of us ${did}:` : undefined;

function countNote({ about, name, students, perhaps }: Starter): string {
  const more = perhaps > 0 ? `, and perhaps ${perhaps} more` : '';
  const count = students > 0 ? plural(students, 'student') + more : `perhaps ${plural(perhaps, 'student')}`;
  return sentence(about === 'point' ? `Left out by ${count}` : `Held by ${count}`, name);
}

function errorSlide(starter: Starter): Slide {
  const { about, prompt, error, errorIs, quotes, why, right } = starter;
  const notes = [countNote(starter), sentence('Why', why), sentence('A right answer', right)];
  if (!error) return slide('What must an answer say?', [{ role: 'main', text: prompt }], notes);
  const lead = about === 'point' ? 'This answer leaves something out:' : ofUs(starter, DID[errorIs]);
  return slide(
    about === 'point' ? 'What is missing?' : 'Spot the error',
    [
      { role: 'context', text: prompt },
      { role: 'main', lead, text: error },
      ...quotes.flatMap(({ text, shown }): SlideLine[] => (shown ? [{ role: 'quote', text: `“${text}”` }] : [])),
    ],
    notes,
  );
}

function voteSlides({ clicker }: Starter): Slide[] {
  if (!isComplete(clicker)) return [];
  const { prompt, options } = clicker;
  const asked: SlideLine = { role: 'context', text: prompt };
  const lettered = options.map(({ text }, at): SlideLine => ({ role: 'option', mark: `${optionLetter(at)})`, text }));
  const key = options.findIndex(({ right }) => right);
  const revealed = lettered.map((line, at): SlideLine =>
    at === key ? { ...line, role: 'right', text: `✓ ${line.text}` } : { ...line, role: 'passed' },
  );
  const notes = [sentence(`The answer is ${optionLetter(key)}`, options[key].text)];
  return [
    slide('Which is the best answer?', [asked, ...lettered], notes, true),
    slide(`The answer is ${optionLetter(key)}`, [asked, ...revealed], notes),
  ];
}

function whySlides(starter: Starter): Slide[] {
  const { about, name, prompt, error, why, right } = starter;
  const notes = [countNote(starter)];
  const reason: SlideLine = { role: 'text', text: why };
  // Feedback may quote the model answer. "No" or "A" is in it only by chance.
  const answer = standsAlone(right) && why.includes(right) ? '' : right;
  if (about === 'point') {
    const point: SlideLine = { role: 'right', mark: '✓', lead: ofUs(starter, 'left out'), text: name };
    const full: SlideLine = { role: 'text', lead: 'A full answer:', text: answer === name ? '' : answer };
    return [slide('What was missing', [point, reason, full], notes)];
  }
  const lines: SlideLine[] = [
    { role: 'context', text: prompt },
    { role: 'wrong', mark: '✗', text: error },
    reason,
    { role: 'right', mark: '✓', text: answer },
  ];
  return error || why || right ? [slide(why ? 'Why it is wrong' : 'Why is it wrong?', lines, notes)] : [];
}

function trySlides({ question, answer, prompt, isChoice, right }: Starter): Slide[] {
  if (!question && isChoice) return [];
  if (!question) return [slide('Try it again', [{ role: 'main', text: prompt }], [sentence('A right answer', right)])];
  const asking = slide('Now try this', [{ role: 'main', text: question }], [sentence('Answer', answer)], answer !== '');
  const lines: SlideLine[] = [
    { role: 'context', text: question },
    { role: 'right', mark: '✓', text: answer },
  ];
  return answer ? [asking, slide('The answer', lines, [])] : [asking];
}

/** The slides of these starters, in turn. The class votes before it is told why, and on each question only once. */
export function slidesOf(...starters: Starter[]): Slide[] {
  return starters.flatMap((starter, at) => {
    const isVoted = starters.slice(0, at).some(({ prompt }) => prompt === starter.prompt);
    return [errorSlide(starter), ...(isVoted ? [] : voteSlides(starter)), ...whySlides(starter), ...trySlides(starter)];
  });
}
