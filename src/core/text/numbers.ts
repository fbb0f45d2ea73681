const counting = (words: string, from: number, step = 1, prefix = ''): [string, string][] =>
  words.split(' ').map((word, index) => [word, prefix + String(from + index * step)]);
const meaning = (symbol: string, words: string): [string, string][] => words.split(' ').map((word) => [word, symbol]);

const SYMBOLS = new Map([
  ...counting('zero one two three four five six seven eight nine ten eleven twelve', 0),
  ...counting('thirteen fourteen fifteen sixteen seventeen eighteen nineteen', 13),
  ...counting('twenty thirty forty fifty sixty seventy eighty ninety hundred', 20, 10),
  ...counting('twos threes fours fives sixes sevens eights nines tens', 2),
  ...meaning('1/2', 'half'),
  ...meaning('*', '× times timesed timsed timesing multiply multiplied multiplying multiplies'),
  ...meaning('/', '÷ divide divided dividing divides'),
  ...meaning('+', 'plus add added adding adds'),
  ...meaning('-', 'minus subtract subtracted subtracting subtracts'),
  ...meaning('=', 'equals equal'),
  ...meaning('%', 'percent'),
]);

/** The digits or operator that an English word stands for: `three` is `3`, and `times` is `*`. */
export function symbolFor(token: string): string | undefined {
  return SYMBOLS.get(token);
}

/** One way to write a number: `1,440` is `1440`, and `0,50` is `0.5`. */
export function plainNumber(token: string): string {
  if (/^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(token)) return token.replaceAll(',', '');
  return /^-?\d+[.,]\d+$/.test(token) ? token.replace(',', '.').replace(/\.?0+$/, '') : token;
}

/** Whether a token is a number, a decimal or a fraction. */
export function isNumber(token: string): boolean {
  return /^-?\p{N}/u.test(token);
}
