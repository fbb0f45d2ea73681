<script lang="ts">
  import { untrack } from 'svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { K_VALUES } from '../../core/evaluation';
  import { DEFAULT_EMBEDDING, EMBEDDINGS } from '../../core/vectors';
  import { chooseMethod, methodChoice } from '../../state/methods/choice';
  import { VECTOR_METHODS, type MethodChoice } from '../../core/gradebook';
  import type { Evaluation } from './evaluation.svelte';
  import { METHOD_LABELS } from '../../state/methods/settings';

  const { evaluation }: { evaluation: Evaluation } = $props();
  const workspace = getWorkspace();
  const headingId = $props.id();

  const choice = $derived(methodChoice(workspace.decisions));
  const others = $derived(evaluation.embeddings.filter((embedding) => embedding.choice !== DEFAULT_EMBEDDING));
  const missing = $derived(
    others.length > 0 && choice.embedding !== evaluation.embedding ? choice.embedding : undefined,
  );

  let open = $state(untrack(() => Object.values(choice).some(Boolean)));

  // A select cannot be bound to undefined.
  function choose(part: keyof MethodChoice, value: unknown): void {
    workspace.decide('Choose method', [chooseMethod({ ...choice, [part]: value || undefined })]);
  }
</script>

<details bind:open>
  <summary class="muted">Change the method, embedding or K</summary>
  <section class="card stack" aria-labelledby={headingId}>
    <h2 id={headingId}>Used for this class</h2>
    <div class="fields">
      <label>
        Method
        <select bind:value={() => choice.method ?? '', (value) => choose('method', value)}>
          <option value="">{METHOD_LABELS.default} (default)</option>
          {#each VECTOR_METHODS as method (method)}<option value={method}>{METHOD_LABELS[method]}</option>{/each}
        </select>
      </label>
      <label>
        Embedding
        <select bind:value={() => choice.embedding ?? '', (value) => choose('embedding', value)}>
          <option value="">{EMBEDDINGS[DEFAULT_EMBEDDING].label} (default)</option>
          {#each others as embedding (embedding.choice)}<option value={embedding.choice}>
              {embedding.label}
            </option>{/each}
          {#if missing}<option value={missing} disabled>{EMBEDDINGS[missing].label}</option>{/if}
        </select>
      </label>
      <label>
        Misconceptions (K)
        <select bind:value={() => choice.k ?? '', (value) => choose('k', value)}>
          <option value="">Chosen for me</option>
          {#each K_VALUES as k (k)}<option value={k}>{k}</option>{/each}
        </select>
      </label>
    </div>
    {#if missing}
      <p class="callout caution" role="alert">
        ‘{EMBEDDINGS[missing].label}’ is not on this device.
        <a href={workspace.link('accuracy', 'embeddings')}>Add it</a> or choose another.
      </p>
    {/if}
    <p class="small muted">The method suggests marks. The embedding and K also shape Across questions.</p>
  </section>
</details>

<style>
  section {
    margin-top: var(--space-2);
  }
  .fields {
    display: grid;
    gap: var(--space-2) var(--space-3);
  }
  label {
    display: grid;
    grid-template-columns: 9.5rem minmax(0, 18rem);
    align-items: center;
  }
</style>
