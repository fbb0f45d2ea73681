import { DEFAULT_K } from '../sampler/model';

export const REPEATS = 20;
export const K_VALUES = [2, 4, 6, 8, 10];

/** One row of the tables. "No text" is the sampler knowing only who answered which question. */
export type Setting<Embedding extends string = string> =
  | { method: 'default' | 'no-text'; embedding?: undefined; k?: undefined }
  | { method: 'forest'; embedding: Embedding; k?: undefined }
  | { method: 'sampler'; embedding: Embedding; k: number };

export function settingKey({ method, embedding, k }: Setting): string {
  return [method, embedding, k].filter(Boolean).join(' ');
}

/** The rows that tell most for their cost: each method once. */
export function quickSettings<Embedding extends string>(embedding: Embedding, k = DEFAULT_K): Setting<Embedding>[] {
  return [
    { method: 'default' },
    { method: 'sampler', embedding, k },
    { method: 'forest', embedding },
    { method: 'no-text' },
  ];
}

export function allSettings<Embedding extends string>(embeddings: Embedding[], ks = K_VALUES): Setting<Embedding>[] {
  return [
    { method: 'default' },
    { method: 'no-text' },
    ...embeddings.flatMap((embedding): Setting<Embedding>[] => [
      ...ks.map((k) => ({ method: 'sampler' as const, embedding, k })),
      { method: 'forest', embedding },
    ]),
  ];
}
