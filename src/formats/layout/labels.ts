import { labelKey, LONGEST_LABEL } from '../../core/text';
import type { Row } from '../table/table';
import type { ItemRole, PersonColumns, PersonRole } from './types';

export { labelKey };

/** A label's words, without case or accents, however they are joined: `userID`, `user_id`, `User ID`. */
export function wordsOf(label: string): string[] {
  return (
    label
      .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu}{2})(?=\p{Lu}\p{Ll})/gu, ' ')
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/\p{L}+|\d+|[%#]/gu) ?? []
  );
}

/** The role of the longest known label that a longer one ends in: `canvas_user_id` is a `user id`. */
export function roleOfEnding<Role>(label: string, roleOf: (label: string) => Role | undefined): Role | undefined {
  const words = label.length > LONGEST_LABEL ? [] : wordsOf(label.replace(/\s\(.*\)$/, ''));
  for (const start of words.keys()) {
    const role = roleOf(words.slice(start).join(' '));
    if (role) return role;
  }
}

/** A test for whole labels, from a list with commas. */
export function oneOf(list: string): (label: string) => boolean {
  const keys = new Set(list.split(',').map(labelKey));
  return (label) => keys.has(labelKey(label));
}

/** The first column under any of the labels, from a list with commas. */
export function findColumn(header: Row, list: string): number | undefined {
  const column = header.findIndex(oneOf(list));
  return column < 0 ? undefined : column;
}

function lookup<Role extends string>(lists: Record<Role, string>): Map<string, Role> {
  const entries = Object.entries(lists) as [Role, string][];
  return new Map(entries.flatMap(([role, list]) => list.split(',').map((label) => [labelKey(label), role])));
}

const PERSON = lookup<PersonRole>({
  id: `id, student id, student number, student no, student #, student code, student id number, id number, id no, id #, sid,
    pupil id, learner id, user id, school id, candidate number, candidate no, roll number, roll no, admission number,
    registration number, upn, matricule, identifiant, numéro d'identification, numéro étudiant, numéro d'étudiant,
    matrikelnummer, id-nummer, schüler-id, número de id, número de identificación, número de identificação, matrícula,
    matricola, codice identificativo, studentnummer, leerlingnummer, 学号`,
  email: `email, email address, mail, student email, school email, school email address, courriel, adresse de courriel,
    adresse e-mail, adresse mail, adresse de messagerie, e-mail-adresse, correo, correo electrónico, dirección de correo,
    dirección de correo electrónico, endereço de e-mail, indirizzo email, posta elettronica, e-mailadres, e-post, 邮箱`,
  login: `username, login, login id, sis login id, netid, nom d'utilisateur, benutzername, anmeldename, nutzername,
    nombre de usuario, usuario, nome de usuário, nome utente, gebruikersnaam`,
  sisId: 'sis id, sis user id',
  name: `name, names, full name, student, students, student name, student's name, student full name, name of student, pupil,
    pupil name, learner, learner name, candidate, participant, respondent, first and last name, first name and last name,
    name and surname, name (first and last), name (last first), last name first name, first name last name, nom,
    nom complet, nom et prénom, prénom et nom, nom prénom, prénom nom, nom de l'élève, élève, étudiant, schüler, schülerin,
    vor- und nachname, vollständiger name, nombre, nombre completo, nombre y apellido, nombre y apellidos, alumno,
    estudiante, nome, nome completo, nome e cognome, aluno, estudante, studente, alunno, naam, leerling, namn, navn, elev,
    imię i nazwisko, uczeń, фио, ученик, студент, 姓名, 学生, 氏名, 名前, 이름, الاسم`,
  firstName: 'first name, first, given name, forename, prénom, vorname, voornaam, förnamn, fornavn, imię, имя',
  lastName: `last name, last, surname, family name, nom de famille, nachname, familienname, apellido, apellidos, sobrenome,
    apelido, cognome, achternaam, efternamn, etternavn, nazwisko, фамилия`,
  section: `class, class name, class period, period, section, sections, section names, group, form, homeroom, tutor group,
    classe, groupe, klasse, gruppe, clase, grupo, turma, klas, класс, 班级`,
  attempt: `attempt, attempt #, attempt number, attempt no, submission number, order of submission, tentative, versuch,
    durchlauf, intento, tentativa, tentativo, poging`,
  stamp: `timestamp, date, time, submitted, submitted at, submitted on, date submitted, submission time, submission date,
    horodateur, zeitstempel, datum, marca temporal, fecha, carimbo de data/hora, informazioni cronologiche, tijdstempel`,
});

const ITEM = lookup<ItemRole>({
  question: `question, question id, question number, question no, question #, q, q #, item, item id, frage, aufgabe,
    pregunta, pergunta, questão, domanda, vraag`,
  wording: 'question text, question wording, prompt, énoncé, fragetext, enunciado',
  answer: `answer, response, student answer, student response, answer text, réponse, antwort, respuesta, resposta, risposta,
    antwoord`,
  score: `score, points, mark, marks, pts, points earned, earned points, marks awarded, points awarded, earned, punkte,
    puntos, puntuación, pontos, pontuação, punti, punteggio, punten`,
  max: `max, maximum, max points, max score, max mark, max marks, maximum points, maximum score, maximum mark,
    maximum marks, points possible, possible points, possible, out of, marks available, barème, sur, max punkte, maximalpunktzahl,
    máximo, massimo`,
  reference: `reference, reference answer, model answer, correct answer, right answer, expected answer, answer key, key,
    solution, corrigé, musterlösung`,
  choice: 'choice',
  misconception: 'misconception',
  idea: 'idea',
});

/** What a form puts round a label when it asks who the student is. */
const ASKING =
  /^(please)?(whatis|whats|enter|type|write|select|choose|quelest|wieist|cuales|qualeoseu)?(your|votre|ton|ta|dein|deine|ihr|tu|su)?|(please|here|required|optional)$/g;
const WHICH_CLASS = /^(what|which)(class|period|section|group)(period)?areyouin$/;

export function personRoleOf(label: string): PersonRole | undefined {
  const key = labelKey(label);
  if (WHICH_CLASS.test(key)) return 'section';
  const bare = labelKey(label.replace(/\s\([^()]*\)\W*$/, '')).replace(ASKING, '');
  return PERSON.get(key) ?? PERSON.get(key.replace(ASKING, '')) ?? PERSON.get(bare);
}

export function itemRoleOf(label: string): ItemRole | undefined {
  return ITEM.get(labelKey(label));
}

/** The first column for each thing said about the student, among `columns`. */
export function personColumns(header: Row, columns: Iterable<number> = header.keys()): PersonColumns {
  const person: PersonColumns = {};
  for (const column of columns) {
    const role = personRoleOf(header[column]);
    if (role) person[role] ??= column;
  }
  // "Nom" is a surname beside "Prénom", and "Nombre" a first name beside "Apellidos".
  const { name, firstName, lastName, ...rest } = person;
  if (name === undefined || (firstName === undefined) === (lastName === undefined)) return person;
  return { ...rest, firstName: firstName ?? name, lastName: lastName ?? name };
}

export const isOverallMark = oneOf('grade, note, nota, result');
