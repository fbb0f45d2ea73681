const MOST_KEPT = 20_000;
/** A longer text seldom comes again, and would take much room. */
const LONGEST_KEPT = 300;

/** A function of a text that keeps its recent results. Callers share them, so none may change one. */
export function keepingRecent<Result>(compute: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    if (text.length > LONGEST_KEPT) return compute(text);
    let result = known.get(text);
    if (result === undefined) {
      if (known.size === MOST_KEPT) known.clear();
      known.set(text, (result = compute(text)));
    }
    return result;
  };
}
