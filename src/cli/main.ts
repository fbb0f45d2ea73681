#!/usr/bin/env node
import { HELP } from './help';
import { choose, parseOptions, type Options } from './options';

/** Each is loaded only when named, since start-up is most of a small job's time. */
const COMMANDS: Record<string, () => Promise<{ run: (options: Options) => Promise<unknown> }>> = {
  read: () => import('./commands/read'),
  groups: () => import('./commands/groups'),
  ideas: () => import('./commands/ideas'),
  score: () => import('./commands/score'),
  topics: () => import('./commands/topics'),
  evaluate: () => import('./commands/evaluate'),
  export: () => import('./commands/export'),
  serve: () => import('./commands/serve'),
};

try {
  const options = parseOptions(process.argv.slice(2));
  if (options.help || options.command === undefined) {
    console.log(HELP);
  } else {
    const { run } = await choose('command', options.command, COMMANDS)();
    const result = await run(options);
    if (typeof result === 'string') process.stdout.write(result);
    else if (result) console.log(JSON.stringify(result));
  }
} catch (error) {
  console.error(error instanceof Error ? error.message.replaceAll('\n', ' ') : error);
  process.exitCode = 1;
}
