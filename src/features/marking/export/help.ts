import type { TargetName } from '../../../core/gradebook';

/** What to call the grade column for each system, and where the file goes. The sources are in docs/reference/export.md. */
export const HELP: Record<TargetName, { label: string; hint: string; steps: string[] }> = {
  canvas: {
    label: 'Assignment name',
    hint: 'Exactly as in Canvas. Any other name makes a new assignment.',
    steps: ['In Canvas, open Grades and choose Import.'],
  },
  moodle: {
    label: 'Grade item name',
    hint: 'Moodle asks which grade item this is when you import.',
    steps: [
      'In Moodle, open Grades, choose Import, then CSV file, and upload the file.',
      'Set “Map from” to the file’s first column, and “Map to” to the user field of that name.',
      'Under “Grade item mappings”, choose the grade item for the second column. Left at “Ignore”, it imports nothing.',
    ],
  },
  blackboard: {
    label: 'Column heading',
    hint: 'Copy it from a download of your gradebook. It looks like: Quiz 3 [Total Pts: 10] |123456',
    steps: [
      'In Blackboard Ultra, open the Gradebook and choose its upload icon.',
      'In the Original view, open the Full Grade Center and choose Work Offline, then Upload.',
    ],
  },
  d2l: {
    label: 'Grade item name',
    hint: 'Exactly as in Brightspace.',
    steps: ['In Brightspace, open Grades, then Enter Grades, and choose Import.'],
  },
};
