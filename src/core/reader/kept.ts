import { wordingsOf, type Answer, type Question } from '../gradebook';
import type { Meanings } from '../vectors';

/** A decision changes no text, and reading the texts is most of the work, so what is made of the last question's is kept. */
export function keptForTexts<Made>(
  make: (question: Question, texts: readonly string[], meanings?: Meanings) => Made,
): (question: Question, answers: readonly Answer[], meanings?: Meanings) => Made {
  let last: { texts: string[]; asked: string; made: Made } | undefined;
  return (question, answers, meanings) => {
    const texts = answers.map(({ text }) => text);
    const { text, reference, examples } = question;
    const asked = JSON.stringify([text, reference, examples, wordingsOf(question), meanings?.size]);
    const isSame =
      last?.asked === asked && last.texts.length === texts.length && last.texts.every((each, at) => each === texts[at]);
    if (!last || !isSame) last = { texts, asked, made: make(question, texts, meanings) };
    return last.made;
  };
}
