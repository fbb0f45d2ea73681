import { sum } from 'd3-array';
import model from '../../core/vectors/encoder/model.json';
import { inShares, type Meanings } from '../../core/vectors';
import { keepMeanings, storedMeanings, type MeaningBatch } from '../../db/meanings';
import type { JobControls } from '../../workers/pool';
import { encodeTexts, inTurn } from './client';
import { encoder } from './state.svelte';

const NETWORK = model.network.sha256;
/** About a second's work: the most that a reload loses, or that another screen waits for its turn. */
const SHARES_A_BATCH = 12;
const SETS_KEPT = 4;

/** Every vector worked out for one assessment. */
class MeaningStore {
  readonly assessmentId: string;
  readonly #vectors = new Map<string, Float32Array>();
  readonly #requests = new Set<{ done: number; total: number }>();
  #loaded: Promise<void> | undefined;
  #sets: Meanings[] = [];
  #completed = $state(0);

  constructor(assessmentId: string) {
    this.assessmentId = assessmentId;
  }

  /** The vectors of these distinct texts, once all are known. The same texts get the same map again. Reactive. */
  meaningsOf(texts: readonly string[]): Meanings | undefined {
    void this.#completed;
    const same = this.#sets.find((set) => set.size === texts.length && texts.every((text) => set.has(text)));
    if (same || !texts.every((text) => this.#vectors.has(text))) return same;
    const meanings = new Map(texts.map((text) => [text, this.#vectors.get(text) as Float32Array]));
    this.#sets = [meanings, ...this.#sets].slice(0, SETS_KEPT);
    return meanings;
  }

  /** Encodes whichever of these distinct texts have no vector yet. */
  async complete(texts: readonly string[], { signal, onProgress }: JobControls = {}): Promise<void> {
    await (this.#loaded ??= this.#load());
    const missing = (): string[] => texts.filter((text) => !this.#vectors.has(text));
    const request = { done: 0, total: missing().length };
    this.#requests.add(request);
    try {
      while (request.done < request.total) {
        this.#report();
        await inTurn(async () => {
          signal?.throwIfAborted();
          await this.#encode(inShares(missing()).slice(0, SHARES_A_BATCH).flat());
        });
        request.done = request.total - missing().length;
        onProgress?.(request.done / request.total);
      }
      this.#completed++;
    } finally {
      this.#requests.delete(request);
      this.#report();
    }
  }

  async #load(): Promise<void> {
    this.#add(await storedMeanings(this.assessmentId, NETWORK));
  }

  async #encode(texts: string[]): Promise<void> {
    if (texts.length === 0) return;
    const batch = await encodeTexts(texts);
    keepMeanings(this.assessmentId, NETWORK, batch);
    this.#add(batch);
  }

  #add(batch: MeaningBatch): void {
    for (const [text, vector] of batch) this.#vectors.set(text, vector);
  }

  #report(): void {
    const total = sum(this.#requests, (request) => request.total);
    encoder.encoded = total > 0 ? sum(this.#requests, ({ done }) => done) / total : undefined;
  }
}

let latest: MeaningStore | undefined;

/** Only the assessment opened last keeps its vectors in memory. */
export function storeOf(assessmentId: string): MeaningStore {
  if (latest?.assessmentId !== assessmentId) latest = new MeaningStore(assessmentId);
  return latest;
}
