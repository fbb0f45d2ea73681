let format: Intl.NumberFormat | undefined;

/** Up to two decimals, as for marks: 2.5, 1,250. */
export function formatNumber(value: number): string {
  // Made on first use, since most runs of the command line never need it.
  return (format ??= new Intl.NumberFormat('en', { maximumFractionDigits: 2 })).format(value);
}

/** "1 student", "28 students". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** "a, b and c" */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

export function shorten(text: string, length: number): string {
  const characters = [...text];
  return characters.length <= length
    ? text
    : `${characters
        .slice(0, length - 1)
        .join('')
        .trimEnd()}…`;
}
