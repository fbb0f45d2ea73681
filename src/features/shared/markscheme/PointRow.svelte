<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { isQuoted, SCHEME_LIMITS, alternativesIn, type DraftPoint } from '../../../core/markscheme';
  import { plural, shorten } from '../../../ui/format';
  import NumberField from '../../../ui/NumberField.svelte';
  import type { SchemeDraft } from './draft.svelte';
  import PointAsides from './PointAsides.svelte';

  const { draft, at, point, onremove }: { draft: SchemeDraft; at: number; point: DraftPoint; onremove: () => void } =
    $props();
  const WORTH = { min: 0.01, max: 99 };
  const was = $derived(draft.stored.find(({ id }) => id === point.id));
  /** The stored points that it may be a rewording of, where ticks depend on that. */
  const earlier = $derived(
    was?.name === point.name ? [] : [...(was ? [was] : []), ...draft.removed].filter(({ id }) => draft.ticksOf(id) > 0),
  );
  const wordings = $derived(alternativesIn(point.name));

  function submitOnEnter(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }
</script>

<li>
  <div class="fields">
    <div class="name" data-text={point.name}>
      <textarea
        rows="1"
        dir="auto"
        aria-label="Point {at + 1}"
        maxlength={SCHEME_LIMITS.pointLength}
        value={point.name}
        {@attach (field) => field.setCustomValidity(point.name.trim() ? '' : 'Word this point, or remove it.')}
        oninput={({ currentTarget }) => draft.editPoint(at, { name: currentTarget.value.replace(/[\t\n]/g, ' ') })}
        onkeydown={submitOnEnter}></textarea>
    </div>
    <NumberField
      aria-label="Worth of point {at + 1}"
      required
      {...WORTH}
      bind:value={() => point.marks, (marks) => marks && draft.editPoint(at, { marks })}
    />
    <button type="button" class="quiet icon" aria-label="Remove point {at + 1}" title="Remove" onclick={onremove}>
      <Trash />
    </button>
  </div>
  <PointAsides accept={[...(wordings.length > 1 ? wordings : []), ...point.accept]} reject={point.reject} />
  {#if isQuoted(point, draft.answers)}
    <p class="small muted">A student’s words. Reword it, and it can go to other classes and into packs.</p>
  {/if}
  {#if earlier.length > 0}
    <select
      class="small"
      aria-label="Whether point {at + 1} is new"
      value={earlier.find(({ id }) => id === point.id)?.id ?? ''}
      onchange={({ currentTarget }) => draft.identify(at, currentTarget.value || undefined)}
    >
      {#each earlier as { id, name } (id)}
        <option value={id}>Keeps the {plural(draft.ticksOf(id), 'tick')} of ‘{shorten(name, 40)}’</option>
      {/each}
      <option value="">A new point, with no ticks</option>
    </select>
  {/if}
</li>

<style>
  .fields {
    display: flex;
    align-items: start;
    gap: var(--space-1);
  }
  /* An unseen copy of the text gives the field its height. */
  .name {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }
  .name::after {
    content: attr(data-text) ' ';
    padding: var(--space-1) var(--space-2);
    border: 1px solid;
    white-space: pre-wrap;
    visibility: hidden;
  }
  .name::after,
  textarea {
    grid-area: 1 / 1;
  }
  textarea {
    overflow: hidden;
    resize: none;
  }
  .fields :global(input) {
    width: 3.5rem;
  }
  select {
    min-height: 1.75rem;
    margin-top: var(--space-1);
    padding-block: 0;
  }
</style>
