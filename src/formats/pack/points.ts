// A mark scheme in a pack: its text, and the ideas that are its points.
import { isPoint } from '../../core/gradebook';
import { plainName } from '../../core/ideas';
import { parseScheme, reachOf, textFor, alternativesIn, type SchemePoint } from '../../core/markscheme';
import type { PackIdea, PackQuestion } from './file';

/** A pack that was written by hand may give only the text. An idea of a point's name lends it examples and feedback. */
export function withTypedPoints(packed: PackQuestion): PackQuestion {
  const { markScheme, ideas, max } = packed;
  const scheme = markScheme && !ideas.some(isPoint) && parseScheme(markScheme, max).scheme;
  if (!scheme || scheme.points.length === 0) return packed;
  const rest = new Map(ideas.map((idea) => [plainName(idea.name), idea]));
  const typed = [
    ...scheme.points.map((point) => ({ ...point, wrong: false })),
    ...scheme.wrong.map((name) => ({ name, wrong: true })),
  ].map((idea): PackIdea => {
    const given = rest.get(plainName(idea.name));
    rest.delete(plainName(idea.name));
    return { examples: alternativesIn(idea.name), ...given, ...idea };
  });
  return { ...packed, ideas: [...typed, ...rest.values()] };
}

function pointsAmong(ideas: PackIdea[]): SchemePoint[] {
  return ideas.flatMap(({ name, marks = 0, anyOf, accept = [], reject = [], wrong }) =>
    isPoint({ wrong, marks }) ? { name, marks, anyOf, accept, reject } : [],
  );
}

/** The full marks of a question that has points: its mark scheme's total, or the most that they earn. */
export function impliedMax({ markScheme = '', ideas }: PackQuestion): number | undefined {
  const points = pointsAmong(ideas);
  return points.length > 0 ? (parseScheme(markScheme).scheme?.total ?? reachOf(points)) : undefined;
}

/** The typed text, or one that agrees with the points that the pack holds. */
export function packedText(typed: string | undefined, ideas: PackIdea[], max: number): string | undefined {
  return (typed && textFor(pointsAmong(ideas), typed, max)) || undefined;
}
