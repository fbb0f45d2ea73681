import { SvelteSet } from 'svelte/reactivity';

/** What the page is to show. It outlives the screen, since naming an idea means leaving and coming back. */
export const choices = $state({
  /** The ids of the classes that are not wanted. */
  without: new SvelteSet<string>(),
  /** A day as 2027-01-31, or empty for all time. */
  since: '',
  /** Undefined until the teacher says whether to list the ideas that have no name. */
  unnamed: undefined as boolean | undefined,
});
