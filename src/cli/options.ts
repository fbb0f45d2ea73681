import { parseArgs } from 'node:util';
import { InputError } from '../core/errors';
import { DEFAULT_SEED } from '../core/math';

const FLAGS = {
  method: { type: 'string' },
  embedding: { type: 'string' },
  vectors: { type: 'string' },
  scorer: { type: 'string' },
  pack: { type: 'string' },
  k: { type: 'string' },
  repeats: { type: 'string' },
  seed: { type: 'string' },
  port: { type: 'string' },
  to: { type: 'string' },
  name: { type: 'string' },
  'out-of': { type: 'string' },
  max: { type: 'string' },
  usernames: { type: 'string' },
  'allow-lower': { type: 'boolean' },
  'words-only': { type: 'boolean' },
  'no-open': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

const TAKE_A_PACK = ['groups', 'ideas', 'score'];

export interface Options {
  command?: string;
  files: string[];
  method?: string;
  embedding?: string;
  vectors?: string;
  scorer?: string;
  pack?: string;
  k?: number;
  repeats?: number;
  seed: number;
  port?: number;
  to?: string;
  name?: string;
  outOf?: number;
  maxima?: number[];
  usernames?: string;
  allowLower: boolean;
  wordsOnly: boolean;
  open: boolean;
  help: boolean;
}

function wholeNumber(flag: string, value: string | undefined, least: number): number | undefined {
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) >= least) return Number(value);
  throw new InputError(`--${flag} takes a whole number from ${least} up, not ‘${value}’.`);
}

function points(flag: string, value: string): number {
  if (/^\d*\.?\d+$/.test(value.trim()) && Number(value) > 0) return Number(value);
  throw new InputError(`--${flag} takes a number above 0, not ‘${value}’.`);
}

export function parseOptions(args: string[]): Options {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const [command, ...files] = positionals;
  if (values.pack !== undefined && command !== undefined && !TAKE_A_PACK.includes(command))
    throw new InputError(
      `--pack goes with ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(TAKE_A_PACK)}.`,
    );
  return {
    ...values,
    command,
    files,
    k: wholeNumber('k', values.k, 1),
    repeats: wholeNumber('repeats', values.repeats, 1),
    seed: wholeNumber('seed', values.seed, 0) ?? DEFAULT_SEED,
    port: wholeNumber('port', values.port, 0),
    outOf: values['out-of'] === undefined ? undefined : points('out-of', values['out-of']),
    maxima: values.max?.split(',').map((max) => points('max', max)),
    allowLower: values['allow-lower'] ?? false,
    wordsOnly: values['words-only'] ?? false,
    open: !values['no-open'],
    help: values.help ?? false,
  };
}

/** The one of `names` that the user gave. */
export function chooseName<Name extends string>(what: string, given: string, names: readonly Name[]): Name {
  const name = names.find((one) => one === given);
  if (name !== undefined) return name;
  throw new InputError(`There is no ${what} ‘${given}’. Choose from: ${names.join(', ')}.`);
}

/** The entry of `choices` that the user named. */
export function choose<Choice>(what: string, name: string, choices: Record<string, Choice>): Choice {
  return choices[chooseName(what, name, Object.keys(choices))];
}
