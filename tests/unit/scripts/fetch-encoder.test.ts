import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { hasStock } from '../../../scripts/encoder/stock';
import { STOCK_FOLDER } from '../../../scripts/encoder/tuning.js';
import model from '../../../src/core/vectors/encoder/model.json';
import { NO_MODEL } from '../../support/encoder';

const NAMES = [model.network.name, model.tokenizer.name];
const realFile = (url) => readFileSync(join(STOCK_FOLDER, basename(url)));
const isOurs = (folder) =>
  readFileSync(join(folder, model.network.name)).equals(readFileSync(`public/encoder/${model.network.name}`));

/** An empty project, and a hub on this computer that answers with `respond`. */
async function setUp(respond) {
  const cwd = mkdtempSync(join(tmpdir(), 'reteach-'));
  const requests = [];
  const hub = createServer(({ url }, response) => (requests.push(url), respond(response, url)));
  await once(hub.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => (hub.close().closeAllConnections(), rmSync(cwd, { recursive: true })));

  const folder = join(cwd, 'public/encoder');
  async function run(source = '') {
    const env = { ...process.env, HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}`, RETEACH_ENCODER: source };
    const { stderr } = await promisify(execFile)(process.execPath, [resolve('scripts/fetch-encoder.js')], { cwd, env });
    return { stderr, files: existsSync(folder) ? readdirSync(folder).sort() : [] };
  }
  return { run, requests, folder };
}

it.each([
  ['refuses', (response) => response.writeHead(403).end(), /HTTP 403/],
  ['sends a sign-in page', (response) => response.end('<html>Sign in</html>'), /wrong checksum/],
  ['hangs up', (response) => response.write('{', () => response.destroy()), /SOCKET/],
  ['falls silent', (response) => response.write('{'), /no answer/],
])('says so in one line, keeps nothing and succeeds where the hub %s', async (_, respond, reason) => {
  const { stderr, files } = await (await setUp(respond)).run();
  expect(stderr).toMatch(/^Could not get .* words alone\.\n$/);
  expect(stderr).toMatch(reason);
  expect(files).toEqual([]);
});

it('asks the hub nothing when told to skip or given a folder, and leaves no damaged file to be built in', async () => {
  const { run, requests, folder } = await setUp((response) => response.end());
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, model.tokenizer.name), 'damaged');
  expect(await run('skip')).toEqual({ stderr: '', files: [] });
  expect((await run('nowhere')).stderr).toMatch(/from nowhere \(it holds no tokenizer.json\)/);
  expect(requests).toEqual([]);
});

it('fetches the pinned commit once, tunes it, and mends a damaged file without the hub', async ({ skip }) => {
  skip(!hasStock(), NO_MODEL);
  const { run, requests, folder } = await setUp((response, url) => response.end(realFile(url)));
  expect(await run()).toEqual({ stderr: '', files: NAMES });
  writeFileSync(join(folder, model.network.name), 'damaged');
  await run();
  const pinned = `/Xenova/all-MiniLM-L6-v2/resolve/${model.commit}`;
  expect(requests).toEqual([`${pinned}/tokenizer.json`, `${pinned}/onnx/model_quantized.onnx`]);

  expect(isOurs(folder)).toBe(true);
});

it.for([STOCK_FOLDER, 'public/encoder', 'skip'])(
  'builds it offline, and keeps the hub’s network out of the site: %s',
  async (how, { skip }) => {
    skip(!hasStock(), NO_MODEL);
    const { run, requests, folder } = await setUp((response) => response.end());
    if (how === 'skip') cpSync(STOCK_FOLDER, folder, { recursive: true });
    expect(await run(how === 'skip' ? how : resolve(how))).toEqual({ stderr: '', files: NAMES });
    expect(isOurs(folder)).toBe(true);
    expect(requests).toEqual([]);
  },
);
