/** MurmurHash3's finaliser: neighbouring numbers give unrelated ones. */
export function scramble(seed: number): number {
  const once = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

function hashOf(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = scramble(hash + text.charCodeAt(i));
  return hash;
}

/** Texts that are sorted by this come in an order that looks random, and owes nothing to any other. */
export function shuffleKeyOf(text: string): string {
  return String(hashOf(JSON.stringify(text)));
}

/** A short name for plain data, which tells whether it has changed. Not for secrets. */
export function fingerprintOf(data: unknown): string {
  const text = JSON.stringify(data);
  return `${text.length}:${hashOf(text)}`;
}
