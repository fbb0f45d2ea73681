// Loaded together, when the first of them is asked for.
export { default as DraftDialog } from './DraftDialog.svelte';
export { default as ExportDialog } from './ExportDialog.svelte';
export { default as SchemeDialog } from './SchemeDialog.svelte';
