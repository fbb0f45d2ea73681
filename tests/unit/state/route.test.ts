import { afterAll, expect, test, vi } from 'vitest';

const location = { hash: '#/quiz/q/present/a' };
const events = new EventTarget();
vi.stubGlobal('location', location);
vi.stubGlobal('history', { replaceState: (...given) => (location.hash = given[2]) });
vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
afterAll(() => vi.unstubAllGlobals());

test('a new address for what is on show does not overwrite a move whose event is still to come', async () => {
  const { navigate, readdress, routeParams } = await import('../../../src/state/route.svelte');
  readdress('#/quiz/q/present/renamed');
  expect(location.hash).toBe('#/quiz/q/present/renamed');

  navigate('#/quiz/q/present/b');
  readdress('#/quiz/q/present/renamed-again');
  events.dispatchEvent(new Event('hashchange'));
  expect(routeParams()).toEqual(['b']);
});
