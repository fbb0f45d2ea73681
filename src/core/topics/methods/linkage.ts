import { max, mean, range } from 'd3-array';
import { agnes } from 'ml-hclust';
import { correlations } from '../similarity';
import type { TopicMethod } from './types';

/** Average linkage on 1 − r, cut into k groups. Certainty is the silhouette, rescaled to run from 0 to 1. */
export const linkage: TopicMethod = {
  name: 'Average linkage',
  group({ table }, k) {
    const { size, values } = correlations(table);
    const distances = range(size).map((a) => range(size).map((b) => (a === b ? 0 : 1 - values[a * size + b])));
    const tree = agnes(distances, { method: 'average', isDistanceMatrix: true });
    const groups = tree.group(k).children.map((cluster) => cluster.indices());
    const certainty = distances.map((row, question) => {
      const distanceTo = (group: number[]): number | undefined =>
        mean(group, (other) => (other === question ? undefined : row[other]));
      const own = max(groups, (group) => (group.includes(question) ? distanceTo(group) : undefined));
      const next = Math.min(2, ...groups.map((group) => (group.includes(question) ? 2 : (distanceTo(group) ?? 2))));
      return own === undefined ? 0 : Math.min(1, Math.max(0, (1 + (next - own) / (Math.max(own, next) || 1)) / 2));
    });
    return { groups, certainty };
  },
};
