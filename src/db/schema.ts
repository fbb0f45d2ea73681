import Dexie, { type Table } from 'dexie';
import { upgradeFromVersion1 } from './migrate/database';
import type {
  Assessment,
  BankEntry,
  KeptAnswers,
  KeptFile,
  LastImport,
  LibraryItem,
  ReplacedQuiz,
  SchoolClass,
  StoredDecision,
  StoredIdea,
  StoredOutline,
  StoredReading,
  StoredResult,
  StoredSource,
} from './types';

// Strict durability: a write is on the disk before the screen calls it saved.
const dexie = new Dexie('reteach', { chromeTransactionDurability: 'strict', cache: 'disabled' });

dexie.version(1).stores({
  classes: 'id',
  assessments: 'id, classId',
  readings: 'assessmentId',
  sources: 'assessmentId',
  decisions: '[owner+kind+key], owner',
  results: '[assessmentId+name], assessmentId',
  library: '[kind+key], kind',
});

// Format 2 takes two steps of one transaction, since Dexie cannot change a table's key in one.
dexie
  .version(1.9)
  .stores({
    classes: null,
    assessments: null,
    decisions: null,
    library: null,
    classes2: 'id',
    assessments2: 'id, classId',
    decisions2: '[owner+kind+key], owner',
    library2: '[kind+key], kind',
    ideas: 'id, *classes',
    bank: '[assessmentId+question], assessmentId, key, lineage, since, *named',
    keptAnswers: 'lineage',
    outlines: 'assessmentId',
    lastImport: 'key',
    replaced: 'assessmentId',
    keptFile: 'id',
  })
  .upgrade(upgradeFromVersion1);

// A tab that still runs 0.1.0 reopens a newer database, and would make any missing table anew and work in it unseen.
// So its tables stay, empty and without a key path: it finds nothing there, and each of its writes fails.
dexie.version(2).stores({ classes: '', assessments: ', classId', decisions: ', owner', library: ', kind' });

/** The tables of format 2. Only the files of this folder import it. */
export const db = {
  get classes(): Table<SchoolClass, string> {
    return dexie.table('classes2');
  },
  get assessments(): Table<Assessment, string> {
    return dexie.table('assessments2');
  },
  get readings(): Table<StoredReading, string> {
    return dexie.table('readings');
  },
  get sources(): Table<StoredSource, string> {
    return dexie.table('sources');
  },
  get decisions(): Table<StoredDecision, [string, string, string]> {
    return dexie.table('decisions2');
  },
  get ideas(): Table<StoredIdea, string> {
    return dexie.table('ideas');
  },
  get bank(): Table<BankEntry, [string, string]> {
    return dexie.table('bank');
  },
  get keptAnswers(): Table<KeptAnswers, string> {
    return dexie.table('keptAnswers');
  },
  get outlines(): Table<StoredOutline, string> {
    return dexie.table('outlines');
  },
  get lastImport(): Table<LastImport, string> {
    return dexie.table('lastImport');
  },
  get replaced(): Table<ReplacedQuiz, string> {
    return dexie.table('replaced');
  },
  get keptFile(): Table<KeptFile, string> {
    return dexie.table('keptFile');
  },
  get results(): Table<StoredResult, [string, string]> {
    return dexie.table('results');
  },
  get library(): Table<LibraryItem, [string, string]> {
    return dexie.table('library2');
  },
  get tables(): Table[] {
    return dexie.tables;
  },
  transaction: dexie.transaction.bind(dexie),
  delete: dexie.delete.bind(dexie),
};
