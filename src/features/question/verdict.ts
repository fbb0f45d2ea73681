import type { Answer } from '../../core/gradebook';
import type { Card } from '../../core/ideas';
import { sourceLabel } from '../shared/labels';

/** Whether a judged card is right or wrong, and who says so. */
export function verdictInWords(card: Card, answers: readonly Answer[]): string {
  const { verdict, fallsShort, basis = 'marks' } = card;
  const isShort = verdict === 'right' && fallsShort;
  if (basis === 'marks' && answers.every(({ score }) => score === null)) return `Judged ${verdict}, and not marked.`;
  if (basis === 'marks') return isShort ? 'The file says that this is no wrong idea.' : `Marked ${verdict}.`;
  const said = isShort ? 'Not a wrong idea' : verdict === 'wrong' ? 'Wrong' : 'Right';
  if (basis === 'reference') return `${said}, going by the model answer.`;
  // Nothing records whether the teacher has judged a pack's or a draft's idea since.
  return sourceLabel(card) ? `${said} for this question.` : `You said that this is ${said.toLowerCase()}.`;
}
