import { seededRandom } from '../../core/math';
import {
  countGroups,
  defaultMethod,
  findTopics,
  groupQuestions,
  hasStructure,
  inputAmong,
  placeable,
  poolAssessments,
  weighEvidence,
  questionTextsOf,
} from '../../core/topics';
import { loadGradebook } from '../input';
import { meaningsFromOptions } from '../meanings';
import { choose, type Options } from '../options';

interface Output {
  structure: boolean;
  topics: { questions: string[]; certainty: number[] }[];
}

export async function run(options: Options): Promise<Output> {
  const { files, method: name = 'default', k, seed } = options;
  // The published methods bring libraries that the default need not wait for.
  const method =
    name === 'default'
      ? defaultMethod
      : choose('topic method', name, (await import('../../core/topics/methods/all')).TOPIC_METHODS);
  const gradebook = await loadGradebook(files);
  const meanings = await meaningsFromOptions(options, method.readsWording ? questionTextsOf([gradebook]) : []);
  if (method === defaultMethod && k === undefined) {
    const { structure, groups } = findTopics([{ gradebook, labels: new Map() }], { seed, meanings });
    return { structure, topics: groups };
  }

  const input = poolAssessments([gradebook], meanings);
  const structure = hasStructure(input.table, seed);
  if (!structure && k === undefined) return { structure, topics: [] };
  const count = k ?? countGroups(weighEvidence(inputAmong(input, placeable(input))), seededRandom(seed));
  const { groups, certainty } = groupQuestions(input, method, count, seed);
  const topics = groups.map((group) => {
    const ranked = group.toSorted((a, b) => certainty[b] - certainty[a]);
    return {
      questions: ranked.map((question) => input.questions[question].id),
      certainty: ranked.map((question) => certainty[question]),
    };
  });
  return { structure, topics };
}
