import { cross, range } from 'd3';
import type { Vectors } from '../../core/vectors';
import {
  allSettings,
  contestantOf,
  REPEATS,
  settingKey,
  type Repeat,
  type Setting,
  type Study,
} from '../../core/evaluation';
import { DEFAULT_SEED } from '../../core/math';
import { remembered } from '../../db/results';
import type { JobControls } from '../../workers/pool';
import type { EmbeddingName } from '../../core/gradebook';
import { embedTexts, type AvailableEmbedding } from '../../state/vectors/embed';
import { evaluators } from '../../workers/clients';
import { inParts } from '../../workers/parts';

/** One core is left to the page. */
const WORKERS = Math.max(1, Math.min(6, navigator.hardwareConcurrency - 1));

export interface Plan {
  assessmentId: string;
  study: Study;
  embeddings: AvailableEmbedding[];
  /** The settings to run first. */
  quick: Setting[];
}

/** Only the first repeat keeps its probabilities, which the charts show. */
export type KeptRepeat = Pick<Repeat, 'folds'> & Partial<Repeat>;

function nameOf({ meanings }: Study, setting: Setting): string {
  return settingKey(setting) + (setting.method === 'default' && meanings ? ' with meanings' : '');
}

/** Names everything that a setting's results depend on. */
export function stampOf({ study, embeddings }: Plan, setting: Setting): string {
  const version = embeddings.find(({ choice }) => choice === setting.embedding)?.version;
  return [study.fingerprint, version, nameOf(study, setting)].join(' ');
}

export function embedStudy(study: Study, choice: EmbeddingName, signal: AbortSignal): Promise<Vectors> {
  const texts = study.gradebook.answers.map(({ text }) => text);
  return embedTexts(texts, choice, { signal });
}

/**
 * Runs every setting once, then the quick settings' other repeats, then the rest.
 * Each repeat is kept on the device, so a later run resumes.
 */
export async function runPlan(
  plan: Plan,
  onRepeat: (setting: Setting, repeat: number, result: KeptRepeat) => void,
  { signal, onProgress }: Required<JobControls>,
): Promise<void> {
  const { assessmentId, study, embeddings, quick } = plan;
  const quickKeys = new Set(quick.map(settingKey));
  const others = allSettings(embeddings.map(({ choice }) => choice)).filter((one) => !quickKeys.has(settingKey(one)));
  const later = range(1, REPEATS);
  const waiting = [cross([0], [...quick, ...others]), cross(later, quick), cross(later, others)].flat();
  const total = waiting.length;
  const vectors: Partial<Record<EmbeddingName, Promise<Vectors>>> = {};
  let done = 0;

  async function compute(setting: Setting, repeat: number): Promise<KeptRepeat> {
    const { embedding } = setting;
    const embedded = embedding && (await (vectors[embedding] ??= embedStudy(study, embedding, signal)));
    const contestant = contestantOf(study, setting, embedded);
    const result = await evaluators.run(
      (api) => {
        if (contestant.method !== 'default') return api.crossValidate(contestant, DEFAULT_SEED, repeat);
        const { gradebook, ...rest } = contestant;
        return api.crossValidateDefault(...inParts(gradebook), rest, DEFAULT_SEED, repeat);
      },
      { signal },
    );
    return repeat === 0 ? result : { folds: result.folds };
  }

  async function work(): Promise<void> {
    for (let task; (task = waiting.shift());) {
      const [repeat, setting] = task;
      const name = `accuracy ${nameOf(study, setting)} ${repeat}`;
      const result = await remembered({ assessmentId, name, stamp: stampOf(plan, setting) }, () =>
        compute(setting, repeat),
      );
      signal.throwIfAborted();
      onRepeat(setting, repeat, result);
      onProgress(++done / total);
    }
  }

  // If one worker fails, the others take no more work.
  await Promise.all(range(WORKERS).map(work)).finally(() => waiting.splice(0));
}
