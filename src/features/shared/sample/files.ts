import type { InputFile } from '../../../formats/types';

export const TICKET = 'exit-ticket-P1.csv';
export const SECOND_PERIOD = 'exit-ticket-P2.csv';
export const EXPLANATIONS = 'july-and-january.csv';

export async function sampleFiles(name: string): Promise<InputFile[]> {
  const response = await fetch(`sample/${name}`);
  return [{ name, bytes: new Uint8Array(await response.arrayBuffer()) }];
}
