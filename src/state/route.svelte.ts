export type ScreenName =
  'overview' | 'papers' | 'sort' | 'question' | 'across' | 'marking' | 'topics' | 'students' | 'present' | 'accuracy';

export type Route =
  | { page: 'start' }
  | { page: 'settings' | 'bank' | 'department' }
  | { page: 'paper'; classId?: string }
  | { page: 'quiz'; assessmentId: string; screen: string; params: string[] };

function parse(hash: string): Route {
  const [page, assessmentId, screen = 'overview', ...params] = hash.split('/').slice(1);
  if (page === 'settings' || page === 'bank' || page === 'department') return { page };
  if (page === 'paper') return { page, classId: assessmentId };
  if (page !== 'quiz' || !assessmentId) return { page: 'start' };
  // Unlike decodeURIComponent, this forgives a mistyped address.
  const decode = (part: string): string => new URLSearchParams(`p=${part}`).get('p') ?? '';
  return { page, assessmentId, screen, params: params.map(decode) };
}

let current = $state.raw(parse(location.hash));
/** The address bar moves before its event comes, and so may be ahead of this. */
let followed = location.hash;
/** Moves by `navigate` whose events are still to come. By then the teacher may be typing on the new page. */
let ownMoves = 0;
addEventListener('hashchange', () => {
  // Back and Forward leave the focus in a box, whose text would be lost, or saved under whatever is shown next.
  if (ownMoves > 0) ownMoves--;
  else if (document.activeElement instanceof HTMLTextAreaElement) document.activeElement.blur();
  followed = location.hash;
  current = parse(followed);
});

export function route(): Route {
  return current;
}

/** The parts of the address after the screen's name, such as a question's id. */
export function routeParams(): string[] {
  return current.page === 'quiz' ? current.params : [];
}

export function linkTo(assessmentId: string, screen: ScreenName, ...params: string[]): string {
  return ['#/quiz', assessmentId, screen, ...params.map(encodeURIComponent)].join('/');
}

/** The page that makes a quiz on paper, for this class or a new one. */
export function linkToNewPaper(classId?: string): string {
  return classId ? `#/paper/${classId}` : '#/paper';
}

export function navigate(link: string): void {
  const before = location.hash;
  location.hash = link;
  if (location.hash !== before) ownMoves++;
}

/** Gives what is on show a new address, unless the teacher has already moved on to another. */
export function readdress(link: string): void {
  if (location.hash !== followed) return;
  history.replaceState(null, '', link);
  followed = location.hash;
}
