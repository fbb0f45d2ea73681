// Points for a question with no scheme: the clauses that well-marked answers share, and poorly marked ones lack.
import { greatest, mean, sort, sum } from 'd3-array';
import { plural } from '../figures';
import { saysNothing, type Answer, type Question } from '../gradebook';
import { shuffleKeyOf } from '../math';
import { compareText, countUses, learnLexicon, sentencesOf, tokenize } from '../text';

export interface ProposedPoint {
  /** A student's words. */
  name: string;
  /** It, and other students' ways of saying it. */
  examples: string[];
  /** How many of the well-marked answers say it, and of the rest. */
  well: number;
  poorly: number;
}

export interface Proposals {
  points: ProposedPoint[];
  /** How many well-marked answers were read, and how many others. */
  well: number;
  poorly: number;
  /** Why there is no point, and what would help. */
  why?: string;
}

const LEAST_MARKED = 8;
const LEAST_WELL_MARKED = 4;
const MOST_READ = 400;
const MOST_CLAUSES_AN_ANSWER = 20;
const MOST_POINTS = 8;
const MOST_EXAMPLES = 5;
/** In words. */
const CLAUSE = { least: 2, most: 18 };
/** Chosen by reading what they propose. The share of a clause's weight that another must hold to say the same, */
const SAYS_THE_SAME = 0.6;
/** the weight of a word that the question itself has, */
const ECHO = 0.2;
/** the share of the well-marked answers that must say it, and by how much they must outdo the rest. */
const LEAST_SHARE = 0.1;
const LEAST_RATIO = 1.5;

const BETWEEN_CLAUSES =
  /[,:]\s+|\s(?:\(?\d[.)]|because|so that|which means|therefore|and(?: also| then)?(?= (?:\S+ ){2}\S))\s/i;
const LINKING =
  /^(?:(?:and|but|so|also|then|because|first(?:ly)?|second(?:ly)?|third(?:ly)?|finally|lastly|next|that)\b[\s,]*)+/i;

interface Clause {
  text: string;
  answer: number;
  terms: string[];
}

function candidatePoints(text: string): string[] {
  return sentencesOf(text)
    .flatMap((sentence) => sentence.split(BETWEEN_CLAUSES))
    .map((clause) =>
      clause
        .replace(/\s+/g, ' ')
        .trim()
        .replace(LINKING, '')
        .replace(/[\s.;!?,]+$/, ''),
    )
    .slice(0, MOST_CLAUSES_AN_ANSWER);
}

/** The mark above 0 that parts the answers most evenly. On a hard question, even one mark tells of a point. */
function leastWellMarked(scores: number[]): number {
  const cuts = [...new Set(scores)].filter((cut) => cut > 0);
  const balance = (cut: number): number => -Math.abs((mean(scores, (score) => Number(score >= cut)) ?? 0) - 0.5);
  return greatest(sort(cuts), balance) ?? Infinity;
}

const none = (why: string): Proposals => ({ points: [], well: 0, poorly: 0, why });

export function proposePoints(question: Question, all: readonly Answer[]): Proposals {
  const marked = all.filter((answer) => answer.score !== null && !saysNothing(answer, question));
  if (marked.length < LEAST_MARKED)
    return none(`There are too few marks to go on. Mark ${plural(LEAST_MARKED - marked.length, 'more answer')} first.`);
  const answers = sort(
    marked,
    ({ text }) => shuffleKeyOf(text),
    ({ score }) => score,
  ).slice(0, MOST_READ);
  const cut = leastWellMarked(answers.map(({ score }) => score ?? 0));
  const isWell = answers.map(({ score }) => (score ?? 0) >= cut);
  const well = sum(isWell, Number);
  const poorly = answers.length - well;
  if (well < LEAST_WELL_MARKED)
    return none(`Too few answers are well marked. Mark ${plural(LEAST_WELL_MARKED - well, 'more good answer')} first.`);

  const asked = tokenize(question.text);
  const lexicon = learnLexicon(
    answers.map(({ text }) => tokenize(text)),
    asked,
  );
  const termsOf = (tokens: string[]): string[] =>
    [...new Set(tokens.map((token) => lexicon.terms.get(token) ?? token))].filter(
      (term) => !lexicon.stopTerms.has(term),
    );
  const clauses = answers.flatMap(({ text }, answer) =>
    candidatePoints(text).map((clause): Clause => ({ text: clause, answer, terms: termsOf(tokenize(clause)) })),
  );
  const uses = countUses(answers.map(({ text }) => termsOf(tokenize(text))));
  const echoed = new Set(termsOf(asked));
  const weightOf = (term: string): number =>
    (echoed.has(term) ? ECHO : 1) * Math.log(1 + answers.length / (uses.get(term) ?? 1));
  const holders = new Map<string, number[]>();
  clauses.forEach(({ terms }, at) =>
    terms.forEach((term) => (holders.get(term) ?? holders.set(term, []).get(term))?.push(at)),
  );

  /** The clauses that say what this one says, the fullest first. */
  const alike = ({ terms }: Clause): Clause[] => {
    const [held, whole] = [new Map<number, number[]>(), sum(terms, weightOf)];
    for (const term of terms) {
      const weight = weightOf(term);
      for (const at of holders.get(term) ?? []) (held.get(at) ?? held.set(at, []).get(at))?.push(weight);
    }
    const same = [...held].filter(
      ([, weights]) => weights.length >= Math.min(2, terms.length) && sum(weights) >= SAYS_THE_SAME * whole,
    );
    return sort(same, ([, weights]) => -sum(weights)).map(([at]) => clauses[at]);
  };
  const candidates = clauses
    .filter(({ text, answer, terms }) => {
      const words = tokenize(text);
      const isWhole = text.length + 1 >= answers[answer].text.trim().length;
      const isOwn = terms.some((term) => !echoed.has(term)) && !words.some((word) => lexicon.slips.has(word));
      return isWell[answer] && isOwn && words.length <= CLAUSE.most && (isWhole || terms.length >= CLAUSE.least);
    })
    .map((clause) => ({ clause, same: alike(clause) }));

  const spent = new Set<Clause>();
  const points: ProposedPoint[] = [];
  const chosen: Clause[] = [];
  while (points.length < MOST_POINTS) {
    const open = candidates.flatMap(({ clause, same }) => {
      const shared = (other: Clause): number =>
        sum(
          clause.terms.filter((term) => other.terms.includes(term)),
          weightOf,
        );
      if (
        spent.has(clause) ||
        chosen.some((other) => shared(other) >= Math.min(sum(other.terms, weightOf), sum(clause.terms, weightOf)) / 2)
      )
        return [];
      const left = same.filter((other) => !spent.has(other));
      const saying = [...new Set(left.map(({ answer }) => answer))];
      const counts = {
        well: sum(saying, (at) => Number(isWell[at])),
        poorly: sum(saying, (at) => Number(!isWell[at])),
      };
      const [high, low] = [counts.well / well, counts.poorly / (poorly || 1)];
      if (counts.well < 3 || high < LEAST_SHARE || high < LEAST_RATIO * low) return [];
      // Of two that as many say, the fuller one makes the better point.
      return { clause, left, ...counts, score: (high - low) * Math.sqrt(clause.terms.length) };
    });
    const best = greatest(open, (a, b) => a.score - b.score || compareText(b.clause.text, a.clause.text));
    if (!best) break;
    chosen.push(best.clause);
    for (const clause of best.left) spent.add(clause);
    const texts = [best.clause, ...best.left.filter(({ answer }) => isWell[answer])].map(({ text }) => text);
    points.push({
      name: best.clause.text,
      examples: [...new Set(texts)].slice(0, MOST_EXAMPLES),
      well: best.well,
      poorly: best.poorly,
    });
  }
  if (points.length > 0) return { points, well, poorly };
  return none('Nothing recurs in the well-marked answers more than in the rest. More marks may help.');
}
