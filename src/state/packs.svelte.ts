// Packs that wait for the teacher's review, from whichever screen they came. The first load holds this, so it stays small.
import type { Pack } from '../formats/pack/file';
import { dismiss, notices, notify } from '../ui/notices.svelte';
import { describeProblem } from './problems';
import { route } from './route.svelte';

export interface OfferedPack {
  pack: Pack;
  source: 'pack' | 'draft';
  fileName?: string;
}

const OPENING_BYTES = 4096;
const REFUSED = 'was not imported, and nothing was changed.';
let waiting = $state.raw<OfferedPack[]>([]);

export function offeredPack(): OfferedPack | undefined {
  return waiting.at(0);
}

export function offerPack(offer: OfferedPack): void {
  waiting = [...waiting.filter(({ fileName }) => fileName !== offer.fileName), offer];
}

export function closePack(offer: OfferedPack): void {
  waiting = waiting.filter((other) => other !== offer);
}

/** One that is damaged from its first byte is known by its name. */
async function isPack(file: File): Promise<boolean> {
  if (/\.pack( ?\(\d+\))?\.json$/i.test(file.name)) return true;
  const opening = await file
    .slice(0, OPENING_BYTES)
    .text()
    .catch(() => '');
  return /^\s*\{[^]*("reteach-pack"|"questions"\s*:\s*\[[^]*"(ideas|modelAnswer)")/.test(opening);
}

export async function partPacks(files: File[]): Promise<{ packs: File[]; rest: File[] }> {
  const are = await Promise.all(files.map(isPack));
  return { packs: files.filter((_, at) => are[at]), rest: files.filter((_, at) => !are[at]) };
}

/** Reads pack files for review in the open quiz or, where there is none, in the next to be opened. */
export async function openPacks(files: File[]): Promise<void> {
  // A refusal stays on the screen, and would seem to be about the next try.
  for (const notice of notices()) if (notice.text.includes(REFUSED)) dismiss(notice);
  for (const file of files) {
    try {
      const { checkPackSize, readPackBytes } = await import('../formats/pack/file');
      checkPackSize(file.size);
      const pack = readPackBytes(new Uint8Array(await file.arrayBuffer()));
      const offer: OfferedPack = { pack, source: 'pack', fileName: file.name };
      offerPack(offer);
      if (route().page !== 'quiz')
        notify(
          `${file.name} is a pack of ideas, and needs a quiz. Open one or drop in its answers, and the pack follows.`,
          {
            action: { label: 'Not now', run: () => closePack(offer) },
          },
        );
    } catch (error) {
      notify(`${file.name} ${REFUSED} ${describeProblem(error)}`, { problem: true });
    }
  }
}
