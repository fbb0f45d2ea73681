#!/usr/bin/env node
import { HELP } from './help';
import { parseOptions } from './options';

try {
  const options = parseOptions(process.argv.slice(2));
  if (options.help || options.command === undefined) console.log(HELP);
  else if (options.command === 'serve') await (await import('./serve')).serve(options);
  else {
    const { run } = await import(`./commands/${options.command}.ts`);
    console.log(JSON.stringify(await run(options)));
  }
} catch (error) {
  console.error(error instanceof Error ? error.message.replaceAll('\n', ' ') : error);
  process.exitCode = 1;
}
