// Finds the topics of a simulated term in a process of its own, so that the peak memory is that of the one job.
import { findTopics } from '../../src/core/topics/find';
import { asQuizzes, simulatedMarks } from '../measure/simulated-marks';
import { peakMegabytes } from './memory.js';
import { secondsFor } from './timing';

const { gradebook: marks } = simulatedMarks(JSON.parse(process.argv[2]));
const term = asQuizzes(marks, 100).map((gradebook) => ({ gradebook, labels: new Map() }));
const seconds = await secondsFor(() => findTopics(term));
console.log(JSON.stringify({ seconds, megabytes: peakMegabytes() }));
