import { Tokenizer } from '@huggingface/tokenizers';

/** The length that the network was trained on, its two markers included. */
const MOST_TOKENS = 128;
/** Far more than those tokens span; it only saves tokenising the rest of an essay. */
const MOST_CHARACTERS = 4000;

/** Gives the ids of a text's first tokens, between the start and end markers. */
export function startTokenizer(file: Uint8Array): (text: string) => number[] {
  const tokenizer = new Tokenizer(JSON.parse(new TextDecoder().decode(file)), {});
  return (text) => {
    const { ids } = tokenizer.encode(text.slice(0, MOST_CHARACTERS));
    return ids.toSpliced(MOST_TOKENS - 1, ids.length - MOST_TOKENS);
  };
}
