#!/usr/bin/env node
import { parseOptions } from './options';

try {
  const options = parseOptions(process.argv.slice(2));
  const { run } = await import(`./commands/${options.command}.ts`);
  process.stdout.write(`${JSON.stringify(await run(options))}\n`);
} catch (error) {
  console.error(error instanceof Error ? error.message.replaceAll('\n', ' ') : error);
  process.exitCode = 1;
}
