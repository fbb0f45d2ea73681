import type { Gradebook } from '../../gradebook/types';
import { describeAnswers, type Features } from './describe';

let last: { gradebook: Gradebook; features: Features } | undefined;

function agree<Item>(a: readonly Item[], b: readonly Item[], fields: (keyof Item)[]): boolean {
  return a.length === b.length && a.every((item, at) => fields.every((field) => item[field] === b[at][field]));
}

/** Marking and cross-validation learn again and again from the same texts, so the last gradebook's are kept. */
export function featuresOf(gradebook: Gradebook): Features {
  if (
    !last ||
    !agree(last.gradebook.questions, gradebook.questions, ['id', 'text', 'reference']) ||
    !agree(last.gradebook.answers, gradebook.answers, ['question', 'text', 'choice'])
  ) {
    last = { gradebook, features: describeAnswers(gradebook) };
  }
  return last.features;
}
