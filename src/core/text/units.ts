/** Each symbol, and its other spellings. None is converted: 40 mm is not taken for 4 cm. */
const SPELLINGS = `% percent|per cent; ° deg|degree; °C degrees c|degrees celsius; °F degrees f|degrees fahrenheit
  mm millimetre|millimeter; cm centimetre|centimeter; m metre|meter; km kilometre|kilometer; mile; ft foot|feet; inch inches
  mg milligram; g gram; kg kilogram|kilo; ml millilitre|milliliter; l litre|liter; mol mole
  s sec|second; min minute; h hr|hour; day; week; month; year yr; m/s; km/h kph; mph
  N newton; J joule; kJ kilojoule; W watt; V volt; A amp|ampere; Ω ohm; Hz hertz; $ dollar; € euro`;

const SYMBOLS = new Map(
  SPELLINGS.split(/;|\n/).flatMap((entry) => {
    const [, symbol, names] = /^(\S+) ?(.*)$/.exec(entry.trim()) as RegExpExecArray;
    const spellings = [symbol, ...names.split('|')].filter(Boolean);
    const plurals = spellings.filter(({ length }) => length > 1).map((name) => `${name}s`);
    return [...spellings, ...plurals].map((name) => [name.toLowerCase(), symbol]);
  }),
);
/** Short symbols, with their powers: `kPa`, `cm^2`, `g/cm3`. */
const SHORT = /^(?:[£¥₹¢]|\p{L}{1,3}(?:\^?-?[123])?(?:[/·]\p{L}{1,3}(?:\^?[23])?)?)$/u;

/**
 * One spelling for a unit, or undefined where the text is none. Capitals count in a symbol that is not listed: mW, MW.
 * Such a symbol only follows digits, since "one way" is no quantity.
 */
export function unitOf(text: string, afterDigits = true): string | undefined {
  const tight = text.replace(/ ?([/·^°]) ?/g, '$1');
  // A capital M is molar or mega.
  const listed = tight === 'M' ? undefined : SYMBOLS.get(tight.toLowerCase());
  return listed ?? (afterDigits && SHORT.test(tight) ? tight.replaceAll('^', '') : undefined);
}
