import type { Gradebook } from '../../gradebook';

const MOST_CHARACTERS = 150_000;

/** Meanings add a little in a small class. In a large one they were measured to add next to nothing, for minutes of work. */
export function worthEncoding({ answers }: Gradebook): boolean {
  const texts = new Set<string>();
  let characters = 0;
  return answers.every(
    ({ text }) => texts.has(text) || (texts.add(text) && (characters += text.length) <= MOST_CHARACTERS),
  );
}
