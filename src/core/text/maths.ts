const SIGNS: Record<string, string> = {
  times: '×',
  div: '÷',
  cdot: '·',
  pm: '±',
  le: '≤',
  leq: '≤',
  ge: '≥',
  geq: '≥',
  neq: '≠',
  approx: '≈',
  pi: 'π',
  circ: '°',
  degree: '°',
  pounds: '£',
  square: '□',
  ldots: '…',
  left: '',
  right: '',
  displaystyle: '',
};
/** Two dollar signs are mostly prices, so they only count round the whole text, or round a command. */
const FORMULA =
  /\\\((.{1,300}?)\\\)|\\\[(.{1,300}?)\\\]|^\$\$?([^$]{1,300})\$\$?$|\$\$?(\\[^$]{1,300})\$\$?|^(-?\d* ?\\[dt]?frac.{1,300})$/g;
/** These take the innermost command only, so they are applied until nothing changes. */
const FRACTION = /(\d?) *\\[dt]?frac *(?:\{([^{}]*)\}|(\d)) *(?:\{([^{}]*)\}|(\d))/g;
const STYLED = /\\(?:text|textbf|mathrm|mathbf|mbox) *\{([^{}]*)\}/g;
const RAISED = /(\^|\\sqrt) *\{([^{}]*)\}/g;

const bracketed = (term: string): string =>
  /^-?[\p{L}\p{N}.°]+$/u.test(term.trim()) ? term.trim() : `(${term.trim()})`;

function plainFormula(formula: string): string | undefined {
  let text = formula
    .replace(/\\([a-z]+)/g, (command, name) => (Object.hasOwn(SIGNS, name) ? SIGNS[name] : command))
    .replace(/\\[ ,;:!]|~/g, ' ')
    .replace(/\\([%$])|\{(,)\}/g, '$1$2');
  for (let before = ''; before !== text;) {
    before = text;
    text = text
      .replace(STYLED, '$1')
      .replace(RAISED, (_, sign, term) => (sign === '^' ? '^' : '√') + bracketed(term))
      .replace(
        FRACTION,
        (all, whole, over, overDigit, under, underDigit) =>
          `${whole ? `${whole} ` : all.startsWith(' ') ? ' ' : ''}${bracketed(over ?? overDigit)}/${bracketed(under ?? underDigit)}`,
      );
  }
  return /[\\{}]/.test(text) ? undefined : text.replaceAll('^°', '°').replace(/\s+/g, ' ').trim();
}

/** The text with its LaTeX in plain signs: `\( 5 \frac{2}{3} \)` is `5 2/3`. A formula with any other command stays as it is. */
export function readableMaths(text: string): string {
  if (!text.includes('\\') && !text.startsWith('$')) return text;
  return text.replace(FORMULA, (all, ...parts) => plainFormula(parts.find((part) => part !== undefined)) ?? all);
}
