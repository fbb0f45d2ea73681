const NEGATIONS = new Set(
  `not no never cannot neither nor without non
  dont doesnt didnt isnt arent wasnt werent cant couldnt wont wouldnt shouldnt hasnt havent hadnt aint
  pas jamais aucun aucune sans nunca ningún ninguna tampoco não nem nicht kein keine keinen keiner nie ohne senza niet geen
  inte ikke değil не нет ни без لا ليس 不 不是 没 没有 不会 不能 ない ません`.split(/\s+/),
);

/** Whether a token of `tokenize` means "not", in English or one of a dozen other languages. */
export function isNegation(token: string): boolean {
  return NEGATIONS.has(token) || token.endsWith("n't");
}
