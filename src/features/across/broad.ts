import { findingsOf, type BroadPatterns, type Holdings } from '../../core/ideas';
import { fingerprintOf } from '../../core/math';
import { remembered } from '../../db/results';
import type { Workspace } from '../../state/workspace.svelte';
import type { Gradebook } from '../../core/gradebook';
import type { JobControls } from '../../workers/pool';
import { methodChoice } from '../../state/methods/choice';
import { DEFAULT_EMBEDDING } from '../../core/vectors';
import { availableEmbeddings, embedTexts } from '../../state/vectors/embed';
import { patternFinders } from '../../workers/clients';
import { inParts } from '../../workers/parts';
import { namedIn } from './patterns';

/** The share of the progress bar that goes to embedding. */
const EMBEDDING_SHARE = 0.5;

const STAMPED_AT_ONCE = 20_000;

/** Lets the page respond between the parts of a large quiz. */
async function stampOf({ answers, ...rest }: Gradebook): Promise<string[]> {
  const parts = [fingerprintOf(rest)];
  for (let start = 0; start < answers.length; start += STAMPED_AT_ONCE) {
    if (answers.length > STAMPED_AT_ONCE) await new Promise((resume) => setTimeout(resume));
    parts.push(fingerprintOf(answers.slice(start, start + STAMPED_AT_ONCE)));
  }
  return parts;
}

/** Runs the sampler with the embedding and K chosen for the class, unless its result is still on the device. */
export async function findBroadPatterns(
  workspace: Workspace,
  { written, holdings }: { written: Gradebook; holdings: Holdings },
  { signal, onProgress }: Required<JobControls>,
): Promise<BroadPatterns> {
  const { embedding = DEFAULT_EMBEDDING, k } = methodChoice(workspace.decisions);
  const answersStamp = await stampOf(written);
  const ideas = namedIn(findingsOf(holdings)).map(({ key, answers }) => ({ key, answers }));
  const version = (await availableEmbeddings()).find(({ choice }) => choice === embedding)?.version;
  const stamp = fingerprintOf([answersStamp, ideas, embedding, version, k]);
  signal.throwIfAborted();
  return remembered({ assessmentId: workspace.assessment.id, name: 'broad patterns', stamp }, async () => {
    const texts = written.answers.map(({ text }) => text);
    const vectors = await embedTexts(texts, embedding, {
      signal,
      onProgress: (share) => onProgress(EMBEDDING_SHARE * share),
    });
    return patternFinders.run((api, report) => api.broadPatterns(...inParts(written), { vectors, ideas, k }, report), {
      signal,
      onProgress: (share) => onProgress(EMBEDDING_SHARE + (1 - EMBEDDING_SHARE) * share),
    });
  });
}
