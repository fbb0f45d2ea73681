/** A stop or dash ends a number only before a space or a word, since "Q1.2" is all number and "3.5 + 2" has none. */
const LEADING_NUMBER =
  /^(?:q(?:uestion)?\.?\s*\d+(?:\.\d+)*[a-z]?(?:\s*[.):—–-](?:\s+|(?=\p{L}{2}))|\s+)|\(?\d+[a-z]?(?:[.)]\s+|[.):]\s*(?=\p{L}{2})))(?=\S)/iu;

/** A question's wording without the "Q3", "Question 3:", "3." or "(3b)" before it. */
export const withoutLeadingNumber = (text: string): string => text.trim().replace(LEADING_NUMBER, '');
