import type { Answer, Question } from '../../core/gradebook/types';
import { formatNumber } from '../../ui/format';

/** A question's wording, after its id where that is short enough to be how the teacher knows it. */
export function questionLabel({ id, text }: Question): string {
  return id.length <= 4 && !text.startsWith(id) ? `${id}: ${text}` : text;
}

export function markLabel({ score }: Answer, { max }: Question): string {
  return score === null ? 'not marked' : `${formatNumber(score)} / ${formatNumber(max)}`;
}
