import type { Item } from './types';

/** Makes repeated labels distinct: the second "Explain." becomes "Explain. (2)". */
export function occurrenceId(label: string, occurrence: number): string {
  return occurrence === 1 ? label : `${label} (${occurrence})`;
}

/** The items, each with an id of its own. A repeated title is a new question. */
export function withDistinctIds(items: Item[]): Item[] {
  const taken = new Set<string>();
  return items.map((item) => {
    if (item.id === undefined) return item;
    let occurrence = 1;
    while (taken.has(occurrenceId(item.id, occurrence))) occurrence++;
    const id = occurrenceId(item.id, occurrence);
    taken.add(id);
    return { ...item, id, wording: item.wording || item.id };
  });
}
