import runtimeUrl from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
import type { Encode, EncoderFiles, PinnedFile } from '../../core/vectors';
import type { OnProgress } from '../../core/progress';
import { obtainFiles } from './download';

/** The files to have, and the site that serves them. */
interface Source {
  files: EncoderFiles<PinnedFile>;
  base: string;
}

/** On a full disk, this is the only copy. */
let downloaded: EncoderFiles | undefined;
let encode: Encode | undefined;

function obtain({ files, base }: Source, onDownload: OnProgress): Promise<EncoderFiles> {
  const urlOf = (file: PinnedFile): string =>
    file === files.runtime ? runtimeUrl : new URL(`encoder/${file.name}`, base).href;
  return obtainFiles(files, urlOf, onDownload);
}

export async function download(source: Source, onDownload: OnProgress): Promise<void> {
  downloaded ??= await obtain(source, onDownload);
}

async function start(source: Source, onDownload: OnProgress): Promise<Encode> {
  const { startEncoder } = await import('../../core/vectors/encoder/encoder');
  const files = downloaded ?? (await obtain(source, onDownload));
  const started = await startEncoder(files);
  // The runtime has its own copies. A worker this quiet would not collect ours, but a closed port drops them at once.
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(
    null,
    Object.values(files).map(({ buffer }) => buffer),
  );
  port1.close();
  return started;
}

/** The first call starts the encoder. Workers take turns at that, when their memory is at its peak. */
export async function encodeTexts(texts: string[], source: Source, onDownload: OnProgress): Promise<Float32Array[]> {
  encode ??= await navigator.locks.request('reteach-encoder', () => start(source, onDownload));
  return encode(texts);
}
