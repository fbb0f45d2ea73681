// Finds the pack in an assistant's reply. Slips of form are mended, but nothing that is missing is ever made up.
import { InputError } from '../../core/errors';
import { keyOf } from '../../core/gradebook';
import { checkedPack, checkPackSize, checkPackVersion, type Pack, type PackQuestion } from './file';
import { leansOnAnother, wordingOf } from './match';
import { PLACEHOLDER } from './request';
import { starterIn } from './starter';

/** The `[` of a pack's questions, or of a bare list of them. */
const LIST = /["“”]questions["“”]\s*:\s*(?=\[)|(?=\[\s*\{\s*["“”](?:number|text)["“”]\s*:)/g;
const STRAIGHT = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"`;
/** Curly quotes also stand within a text, so the one that ends it is known by what follows. */
const CURLY = String.raw`[“”][^]*?["“”](?=\s*(?::\s*["“”[{\dtfn]|[\]}]|,\s*["“”\]}]))`;
const TOKEN = new RegExp(String.raw`${STRAIGHT}|${CURLY}|//.*|[[\]{},]|[^"“”[\]{},/\x60]+|/`, 'y');
const NAMES_AN_IDEA = /["“”]name["“”]\s*:\s*["“”](?!\.\.\.|…)/;
const VERSION = /["“”]version["“”]\s*:\s*(\d+)/;
const AGAIN = 'Ask the assistant to send it again, as valid JSON in one code block.';

function asJson(token: string): string {
  if (token.startsWith('//')) return '';
  if (!/^["“”]/.test(token)) return token.trim();
  // Line breaks and LaTeX's backslashes come unescaped.
  const escaped = token
    .slice(1, -1)
    .replace(/\\(?:["\\/nrt]|u[\da-f]{4})|["\\\p{Cc}]/giu, (found) =>
      /^\\(?:["\\/nrt]|u.{4})$/.test(found) ? found : JSON.stringify(found).slice(1, -1),
    );
  return `"${escaped}"`;
}

/** The list that opens at `start`, as strict JSON. There is none where the reply or its code block ends first. */
function listAt(reply: string, start: number): { json?: string; end: number } {
  const parts: string[] = [];
  let [depth, end] = [0, start];
  do {
    TOKEN.lastIndex = end;
    const token = TOKEN.exec(reply)?.[0];
    if (token === undefined) return { end: /["“”]/.test(reply.charAt(end)) ? reply.length : end };
    end += token.length;
    if (token === '[' || token === '{') depth++;
    if (token === ']' || token === '}') {
      depth--;
      if (parts.at(-1) === ',') parts.pop();
    }
    const part = asJson(token);
    if (part) parts.push(part);
  } while (depth > 0);
  return { json: parts.join(''), end };
}

function questionsIn(json: string): PackQuestion[] {
  let questions: unknown;
  try {
    questions = JSON.parse(json, (name, value: unknown) => (name === 'starter' ? starterIn(value) : value));
  } catch {
    throw new InputError(`The pack in this reply is not valid JSON. ${AGAIN}`);
  }
  return checkedPack({ questions }, (fault) => `The pack in this reply cannot be used: ${fault}. ${AGAIN}`).questions;
}

/** Each question under a key that it has again in a corrected pack, and shares with no other in its own. */
function keyed(questions: PackQuestion[]): [string, PackQuestion][] {
  const uses = new Map<string, number>();
  return questions.map((question, at) => {
    const { number, text } = question;
    const place = number ?? (leansOnAnother(text) ? questions[at - 1]?.text : '');
    const key = keyOf(wordingOf(text), String(place));
    uses.set(key, (uses.get(key) ?? 0) + 1);
    return [keyOf(key, String(uses.get(key))), question];
  });
}

/** The questions of every pack in the reply. Where one comes again in a later pack, that is a correction. */
export function readReply(reply: string): Pack {
  checkPackSize(reply.length, 'reply');
  const latest = new Map<string, PackQuestion>();
  let done = 0;
  for (const { index, 0: opening } of reply.matchAll(LIST)) {
    if (index < done) continue;
    const { json, end } = listAt(reply, index + opening.length);
    const [before, source] = [reply.slice(done, index), reply.slice(index, end)];
    done = end;
    const isPack = NAMES_AN_IDEA.test(source);
    if (json === undefined && (isPack || end === reply.length))
      throw new InputError(
        'This reply is cut off before the end of its pack. Copy all of it, or ask the assistant to send it again in parts, each a whole pack.',
      );
    if (json === undefined || !isPack) continue;
    checkPackVersion(VERSION.exec(before.slice(before.lastIndexOf('{')))?.[1]);
    const found = questionsIn(json).filter(({ text }) => text !== PLACEHOLDER);
    for (const [key, question] of keyed(found)) latest.set(key, question);
  }
  const questions = [...latest.values()];
  if (questions.length > 0)
    return checkedPack({ studentWords: false, questions }, (fault) => `This reply cannot be used: ${fault}.`);
  throw new InputError(
    reply.includes(PLACEHOLDER)
      ? 'This holds the request, and no reply to it. Paste the request into your assistant, and then paste its reply here.'
      : `This reply holds no pack. ${AGAIN}`,
  );
}
