// Encodes a class's answers as a process of its own: `ours FILE` or `stock FILE`.
import { encodeTexts } from '../../src/cli/encode';
import { startStock } from '../encoder/stock';
import { readRows } from './classes';

const [which, file] = process.argv.slice(2);
const texts = [...new Set(readRows(file).map(({ answer }) => answer))];
await (which === 'stock' ? await startStock() : encodeTexts)(texts);
