// Wordings that ask for the reason behind another answer and for nothing else, such as "Explain your answer".
import { normalizeText } from './tokens';

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

/** Without accents. English, French, Spanish, Portuguese, Italian, German and Dutch. */
const ASKS = new RegExp(
  `\\b(?:${[
    'why|because|expla(?:in|nations?)|justif\\w+|reason(?:s|ing)?|rationale|workings?|evidence|prove|defend|convince',
    'how\\b.*\\b(?:you|your)|show\\b.*\\b(?:work|method|steps|thinking|calculations?)',
    'expli[qc]\\w+|pourquoi|comment\\b.*\\b(?:sais|savez)|por ?que|como\\b.*\\bsabes?|razon\\w*|spieg\\w+|perche|giustific\\w+|motiv\\w+',
    'warum|wieso|weshalb|begrund\\w+|erklar\\w+|rechenweg|woher|waarom|leg\\b.*\\buit|licht\\b.*\\btoe|uitleg|verklaar',
  ].join('|')})\\b`,
);
/** All that such a wording may hold besides. One word of a subject makes it a question of its own. */
const OTHERS =
  words(`a an the this that it one your you my i me us s to for of in on with and or not so out at as is are was do did does can
  could have has made make what which how please now briefly clearly fully carefully full complete own words sentence sentences
  detail using use give state write tell describe provide support show include all here below above previous last answer answers response
  choice option selection prediction decision result question q part think thought thinking know knew sure chose choose chosen pick
  picked select selected decide decided get got find found work worked figure figured solve solved arrive reach say said gave answered
  correct right true false yes no method steps calculation calculations optional required mark marks point points pt pts
  ta ton votre vos tu vous le la les de du cette ce reponse choix raisonnement demarche comment sais savez precedente
  su el lo por que no como sabe sabes respuesta eleccion pregunta anterior sua tua o resposta escolha pergunta questao voce da
  il alla risposta scelta domanda deine ihre die zu frage aufgabe antwort wahl entscheidung weisst du das sie kurz bitte
  je jouw uw antwoord keuze op vraag leg uit licht toe`);
const UNSPACED =
  /^(?:为什么|為什麼|请?(?:说明|解释)(?:你的)?(?:理由|原因|答案)|なぜですか|理由(?:を(?:説明|書|答)\p{L}{0,8})?|почему|(?:объясни|обоснуй)(?:те)?(?: (?:свой|ваш))?(?: (?:ответ|выбор))?|لماذا)$/u;

const LONGEST = 160;
const LABEL = /^\W*(?:(?:question|q|frage|pregunta)\.? ?)?(\d{1,4})(?:\.\d+|\W?[a-h](?![a-z]))?(?!\d)/;
const PART = /^\W*(?:[a-h]|i{1,3}|iv)[.)]/;
const NAMED =
  /\b(?:question|q|frage|aufgabe|pregunta|pergunta|questao|domanda|vraag|to|for)\.? ?#?(\d{1,4})(?:[a-h]\b)?/;
const AMOUNT = /\d+(?:[-.]\d+)? ?(?:marks?|points?|pts?|sentences?|words|punkte?|puntos?)\b/g;
/** What an export adds to a heading that it has had before: "(2)", ".1", "2". */
const REPEATED = /\d+[)\]]?\s*$/;

const plain = (text: string): string =>
  normalizeText(text)
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}/gu, '')
    .normalize()
    .replaceAll('ß', 'ss')
    .trim();

/** The number that a wording or an id starts with: 3 for "Q3", "3. Which…" and "3b) Why?", but none for "3 + 4". */
export function numberOfQuestion(wording: string): number | undefined {
  const text = normalizeText(wording.slice(0, 40)).trim();
  const number = /^(?:(?:question|q|frage|pregunta)\.? ?(\d{1,4})(?!\d)|\(?(\d{1,4})[a-h]?(?:[.:)](?!\d)|$))/.exec(
    text,
  );
  return number ? Number(number[1] ?? number[2]) : undefined;
}

/** Undefined where the wording asks anything of its own. `about` is the number of the question that it names, if any. */
export function reasonAskedIn(wording: string): { about?: number } | undefined {
  if (wording.length > LONGEST) return undefined;
  const text = plain(wording).replace(LABEL, '').replace(PART, '');
  const about = NAMED.exec(text)?.[1];
  const rest = text.replace(NAMED, ' ').replace(AMOUNT, ' ').replace(REPEATED, '');
  // Any other number makes it a problem of its own.
  if (/\d/.test(rest)) return undefined;
  const tokens = rest.match(/\p{L}+/gu) ?? [];
  const said = tokens.join(' ');
  const onlyAsks = ASKS.test(said) && tokens.every((token) => OTHERS.has(token) || ASKS.test(token));
  return onlyAsks || UNSPACED.test(said) ? { ...(about && { about: Number(about) }) } : undefined;
}

const YES_OR_NO = words(
  'yes no y n true false oui non vrai faux si sí sì verdadero falso sim não vero ja nein nee wahr falsch да нет',
);

export function isYesOrNo(text: string): boolean {
  return text.length < 12 && YES_OR_NO.has(normalizeText(text).replace(/[\s.!]/g, ''));
}
