// Points as a text that parses back to them.
import { parseScheme } from './parse';
import type { MarkScheme, SchemePoint } from './types';

const quoted = (text: string): string => `“${text.replace(/[“”]/g, '"')}”`;

/** A wording goes in quotation marks where, as `line` has it, it would be read as something else. */
function literal(text: string, line: (text: string) => string, read: (scheme: MarkScheme) => string[]): string {
  const { scheme } = parseScheme(`• first (1)\n${line(text)}\n• last (1)`);
  return line(scheme && read(scheme).join('\n') === text && scheme.notes.length === 0 ? text : quoted(text));
}

function pointLines({ name, marks, accept, reject }: SchemePoint): string[] {
  const aside = (label: string, is: 'accept' | 'reject') => (text: string) =>
    literal(
      text,
      (said) => `    ${label}: ${said}`,
      ({ points }) => (points.length === 2 ? points[0][is] : []),
    );
  return [
    literal(
      name,
      (said) => `• ${said} (${Number(marks.toFixed(4))})`,
      ({ points }) => points.slice(1, -1).map((point) => point.name),
    ),
    ...accept.map(aside('Accept', 'accept')),
    ...reject.map(aside('Do not accept', 'reject')),
  ];
}

export function writeScheme({ points, wrong, notes, total }: MarkScheme): string {
  const lines = points.flatMap((point, at) => {
    const { anyOf } = point;
    if (anyOf?.list === points[at - 1]?.anyOf?.list) return pointLines(point);
    const size = points.filter((other) => other.anyOf?.list === anyOf?.list).length;
    const heading = anyOf ? `Any ${Math.min(anyOf.most, size)} of:` : 'Plus:';
    return [...(at > 0 ? [''] : []), heading, ...pointLines(point)];
  });
  return [
    ...lines,
    ...(total === undefined ? [] : [`Total: ${total}`]),
    ...wrong.map((name) =>
      literal(
        name,
        (said) => `Wrong idea: ${said}`,
        (scheme) => scheme.wrong,
      ),
    ),
    ...notes.map((note) => `Note: ${note}`),
  ].join('\n');
}
