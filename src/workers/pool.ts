import { proxy, wrap, type Remote } from 'comlink';
import type { OnProgress } from '../core/progress';

/** How the caller follows and stops a job. */
export interface JobControls {
  signal?: AbortSignal;
  onProgress?: OnProgress;
}

interface Running<Api> {
  worker: Worker;
  api: Remote<Api>;
  /** How long its jobs have taken in all, which is the only sign of how much memory it holds. */
  busyMs: number;
  retirement?: ReturnType<typeof setTimeout>;
}

const HEAVY_MS = 1000;
/** How long a worker may stay idle once the screen that used it has gone. */
const GRACE_MS = { heavy: 1500, light: 60_000 };

const pools = new Set<{ retire: () => void }>();

/** Call it when the screen changes. Idle workers end soon, unless the new screen puts them to work. */
export function retireIdleWorkers(): void {
  for (const pool of pools) pool.retire();
}

/** Runs each job on a worker of its own, keeps finished workers warm, and cancels a job by ending its worker. */
export class WorkerPool<Api> {
  readonly #start: () => Worker;
  readonly #idle: Running<Api>[] = [];
  #retiredAt = -Infinity;

  constructor(start: () => Worker) {
    this.#start = start;
    pools.add(this);
  }

  /** Starts the `nth` worker ahead of need. It counts as free, so a job queues behind what is asked of it here. */
  warm(nth = 1): Remote<Api> {
    while (this.#idle.length < nth) this.#idle.unshift(this.#spawn());
    const running = this.#idle[this.#idle.length - nth];
    clearTimeout(running.retirement);
    return running.api;
  }

  /** Ends the workers that are waiting for a job, and frees their memory. */
  release(): void {
    for (const { worker } of this.#idle.splice(0)) worker.terminate();
  }

  retire(): void {
    this.#retiredAt = performance.now();
    for (const running of this.#idle) this.#endSoon(running);
  }

  /** `call` gets a progress callback that can cross to the worker, as a top-level argument only. */
  async run<Result>(
    call: (api: Remote<Api>, onProgress: OnProgress) => Promise<Result>,
    { signal, onProgress }: JobControls = {},
  ): Promise<Result> {
    signal?.throwIfAborted();
    const running = this.#idle.pop() ?? this.#spawn();
    clearTimeout(running.retirement);
    const started = performance.now();
    const settled = new AbortController();
    // Comlink's promise stays pending for ever once its worker is gone.
    const stopped = new Promise<never>((_, reject) => {
      const stop = (reason: unknown): void => {
        settled.abort();
        running.worker.terminate();
        reject(reason);
      };
      const crash = (): void => stop(new Error('The calculation stopped unexpectedly. Your work is saved.'));
      signal?.addEventListener('abort', () => stop(signal.reason), { signal: settled.signal });
      running.worker.addEventListener('error', crash, { signal: settled.signal });
    });
    const report = proxy((share: number) => {
      if (!settled.signal.aborted) onProgress?.(share);
    });
    try {
      return await Promise.race([call(running.api, report), stopped]);
    } finally {
      running.busyMs += performance.now() - started;
      if (!settled.signal.aborted) this.#idle.push(running);
      // Its screen has gone meanwhile.
      if (started < this.#retiredAt) this.#endSoon(running);
      settled.abort();
    }
  }

  #spawn(): Running<Api> {
    const worker = this.#start();
    const running = { worker, api: wrap<Api>(worker), busyMs: 0 };
    worker.addEventListener('error', () => this.#end(running));
    return running;
  }

  #endSoon(running: Running<Api>): void {
    clearTimeout(running.retirement);
    running.retirement = setTimeout(() => this.#end(running), GRACE_MS[running.busyMs > HEAVY_MS ? 'heavy' : 'light']);
  }

  #end(running: Running<Api>): void {
    const position = this.#idle.indexOf(running);
    if (position >= 0) this.#idle.splice(position, 1)[0].worker.terminate();
  }
}
