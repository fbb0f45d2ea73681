import type { Format } from '../layout/types';
import { blackboard } from './blackboard';
import { canvasClassic } from './canvas-classic';
import { canvasGradebook } from './canvas-gradebook';
import { canvasNewQuizzes } from './canvas-new-quizzes';
import { d2l } from './d2l';
import { googleClassroom } from './google-classroom';
import { googleFormsQuiz, googleFormsSheet } from './google-forms';
import { gradescope } from './gradescope';
import { microsoftForms } from './microsoft-forms';
import { moodle } from './moodle';
import { qualtrics } from './qualtrics';
import { labelledSheet } from './sheet';
import { zipgrade } from './zipgrade';

/** The most distinctive shapes first. */
export const FORMATS: Format[] = [
  qualtrics,
  canvasClassic,
  canvasNewQuizzes,
  d2l,
  blackboard,
  zipgrade,
  gradescope,
  googleFormsQuiz,
  microsoftForms,
  moodle,
  canvasGradebook,
  googleClassroom,
  googleFormsSheet,
  labelledSheet,
];
