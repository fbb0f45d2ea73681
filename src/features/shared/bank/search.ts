import { STARTER_PARTS } from '../../../core/gradebook';
import type { ListedScheme } from '../../../db/bank/list';

const folded = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

const texts = new WeakMap<ListedScheme, string>();

function textOf(scheme: ListedScheme): string {
  const { text, goesWith, reference, markScheme, ideas, askedIn } = scheme;
  const all =
    texts.get(scheme) ??
    folded(
      [
        text,
        goesWith,
        reference,
        markScheme,
        ...ideas.flatMap(({ name, feedback, starter }) => [
          name,
          feedback,
          ...STARTER_PARTS.map((part) => starter?.[part]),
        ]),
        ...askedIn.flatMap(({ title, className }) => [title, className]),
      ].join('\n'),
    );
  texts.set(scheme, all);
  return all;
}

/** The schemes that hold every word of the search, whatever its case and accents. */
export function searched(schemes: ListedScheme[], search: string): ListedScheme[] {
  const words = folded(search).split(/\s+/).filter(Boolean);
  return words.length === 0
    ? schemes
    : schemes.filter((scheme) => words.every((word) => textOf(scheme).includes(word)));
}
