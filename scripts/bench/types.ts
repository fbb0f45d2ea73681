import type { Row } from './report';

/** A file in the one-row-per-answer layout, with about a fifth of its answers unmarked. */
export interface BenchClass {
  label: string;
  file: string;
  answers: number;
}

export interface Bench {
  /** The folder of outside data, where one was given. */
  data?: string;
  /** A folder of Python references (`answers.py`, `sampler.py`, `topics.py`), which find their word vectors by `VECTORS`. */
  baselines?: string;
  python: string;
  /** Whether to time the browser too. */
  browser: boolean;
  /** The one part to run, of a suite that has several. */
  part?: string;
  /** A folder that is removed afterwards. */
  scratch: string;
  /** A class of 30, a large one (real, given outside data), and ten times that. */
  classes: { small: BenchClass; large: BenchClass; tenfold: BenchClass };
  report: (row: Row) => void;
}

export type Suite = (bench: Bench) => Promise<void>;
