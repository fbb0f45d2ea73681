import { cell, type Row } from '../table/table';
import { ID_ROLES, type PersonColumns } from './types';

export function nameIn(row: Row, columns: PersonColumns): string {
  return cell(row, columns.name) || `${cell(row, columns.firstName)} ${cell(row, columns.lastName)}`.trim();
}

export function idColumns(person: PersonColumns): number[] {
  return ID_ROLES.flatMap((role) => person[role] ?? []);
}

/** Every column that holds an id or a name. */
export function identityColumns(person: PersonColumns): number[] {
  return [...idColumns(person), ...[person.name, person.firstName, person.lastName].flatMap((column) => column ?? [])];
}
