import { describe, expect, it } from 'vitest';
import { finderOf } from '../../../../src/features/paper/pile/find';

const NAMES = ['Ann Lee', 'Anna Leeds', 'José Núñez', 'Łukasz Wójcik', 'Mary-Jo O’Neil', 'Daniel Kim', '王芳'];
const find = finderOf([
  ...NAMES.map((name) => ({ id: name, name })),
  { id: '40123', name: 'Sam Taylor', section: 'P1' },
  { id: '40124', name: 'Sam Taylor', section: 'P2' },
]);

describe('finding a student', () => {
  it.each([
    ['nunez', 'José Núñez'],
    ['LUK', 'Łukasz Wójcik'],
    ['oneil', 'Mary-Jo O’Neil'],
    ["o'ne", 'Mary-Jo O’Neil'],
    ['k d', 'Daniel Kim'],
    ['jcik', 'Łukasz Wójcik'],
    ['芳', '王芳'],
    ['ann lee', 'Ann Lee'],
    ['sam p2', '40124'],
    ['0123', '40123'],
  ])('is sure of ‘%s’', (search, id) => expect(find(search).sure?.id).toBe(id));

  it.each(['ann', 'lee', 'jo', 'sam taylor', '', '-', 'xyz', 'd', '23'])('picks nobody for ‘%s’', (search) => {
    expect(find(search).sure).toBeUndefined();
  });

  it('lists the names that begin so before those that only hold the letters', () => {
    expect(find('an').matches.map(({ name }) => name)).toEqual(['Ann Lee', 'Anna Leeds', 'Daniel Kim']);
  });
});
