import type { Remote } from 'comlink';
import type { OnProgress } from '../../core/progress';
import type { EmbeddingApi } from '../../workers/embedding.worker';
import type { BackendChoice } from '../../workers/embedding/graphics';
import { WorkerPool, type JobControls } from '../../workers/pool';

const newPool = (): WorkerPool<EmbeddingApi> =>
  new WorkerPool(() => new Worker(new URL('../../workers/embedding.worker.ts', import.meta.url), { type: 'module' }));

let pool = newPool();
let graphicsFailed = false;

/** Runs a job in an embedding worker. If WebGL fails, the job starts again without it, and later jobs leave it alone. */
export async function inWorker<Result>(
  call: (api: Remote<EmbeddingApi>, onProgress: OnProgress, backend: BackendChoice) => Promise<Result>,
  controls?: JobControls,
  backend: BackendChoice = 'best',
): Promise<Result> {
  try {
    return await pool.run((api, onProgress) => call(api, onProgress, graphicsFailed ? 'wasm' : backend), controls);
  } catch (error) {
    if (!(error instanceof Error && error.name === 'GraphicsError')) throw error;
    // The old pool holds a worker that has closed itself.
    pool = newPool();
    graphicsFailed = true;
    return inWorker(call, controls);
  }
}
