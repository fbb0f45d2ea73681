<!-- A question's mark scheme: its text, beside what was understood. Saving is one step, and first shows what it does to marks. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { listed } from '../../../core/figures';
  import type { Change, Question } from '../../../core/gradebook';
  import { editMarkScheme, effectsOf, type Effects } from '../../../core/markscheme';
  import { readableMaths } from '../../../core/text';
  import { newId } from '../../../db/ids';
  import { classesSharing } from '../../../db/shared-ideas';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { plural } from '../../../ui/format';
  import { notify } from '../../../ui/notices.svelte';
  import { SchemeDraft } from './draft.svelte';
  import FullMarks from './FullMarks.svelte';
  import MarkChangesDialog from './MarkChangesDialog.svelte';
  import PointList from './PointList.svelte';
  import ProposedPoints from './ProposedPoints.svelte';
  import WrongIdeas from './WrongIdeas.svelte';

  const { question, onclose }: { question: Question; onclose: () => void } = $props();
  const workspace = getWorkspace();
  const draft = untrack(() => new SchemeDraft(workspace, question));
  const EXAMPLE = `For example:
The axis is tilted (1)
    Accept: the Earth leans
Any one of:
• the light is more direct
• the days are longer
Wrong idea: we are closer to the Sun`;
  const hintId = $props.id();
  let wrongIdeas: WrongIdeas;
  let check = $state.raw<{ effects: Effects; classes: string[] }>();

  const changes = (): Change[] => editMarkScheme(workspace, question, draft.edit, newId);

  async function review(): Promise<void> {
    if (draft.problem) return;
    wrongIdeas.add();
    const effects = effectsOf(workspace.arranged, workspace.decisions, changes());
    const reworded = draft.stored.filter(({ id, name }) =>
      draft.edit.points.some((now) => now.id === id && now.name !== name),
    );
    const sharing = await Promise.all(reworded.map(({ id }) => classesSharing(id, workspace.schoolClass.id)));
    const classes = [...new Set(sharing.flat())];
    if (effects.changed.length + effects.overruled.length + effects.freed + classes.length > 0)
      check = { effects, classes };
    else save();
  }

  function save(): void {
    const [made, changed] = [changes(), check?.effects.changed.length];
    const saved = draft.why ? 'Kept as text. No point has changed.' : 'Mark scheme saved.';
    onclose();
    if (made.length === 0) return;
    workspace.decide('Edit mark scheme', made);
    notify(changed ? `${saved} ${plural(changed, 'mark')} changed.` : saved, {
      action: changed ? workspace.undoAction() : undefined,
    });
  }
</script>

<Dialog title="Mark scheme" wide {onclose} onsubmit={review}>
  <p class="muted clamp" dir="auto">{readableMaths(question.text)}</p>
  <div class="columns">
    <div class="stack">
      <label class="field">
        Type or paste it
        <textarea
          rows="9"
          dir="auto"
          placeholder={EXAMPLE}
          aria-describedby={hintId}
          value={draft.text}
          oninput={({ currentTarget }) => draft.type(currentTarget.value)}></textarea>
      </label>
      <p id={hintId} class="small muted">
        Bullets, numbers or semicolons separate the points. It also knows “(2)”, “any three of”, “max 3”, “accept…” and
        “do not accept…”.
      </p>
      {#if draft.stored.length === 0}<ProposedPoints {draft} />{/if}
    </div>
    <section class="stack understood" aria-label="What was understood">
      <div role="status">
        {#if draft.why}
          <p class="callout caution">
            <strong>Not understood.</strong>
            {draft.why} It will be kept as text{draft.stored.length > 0 ? ', and these points stay as they are' : ''}.
          </p>
        {:else if draft.problem}
          <p class="callout wrong">{draft.problem}</p>
        {/if}
      </div>
      <PointList {draft} />
      {#if draft.scheme.notes.length > 0}
        <div class="small muted">
          <p>Kept as notes, which change no mark:</p>
          <ul>
            {#each draft.scheme.notes as note, at (at)}<li dir="auto">{note}</li>{/each}
          </ul>
        </div>
      {/if}
      <WrongIdeas bind:this={wrongIdeas} {draft} />
    </section>
  </div>
  <FullMarks {draft} />
  {#snippet actions()}
    <button type="button" onclick={onclose}>Cancel</button>
    <button class="primary" disabled={draft.problem !== undefined}>{draft.why ? 'Keep as text' : 'Save'}</button>
  {/snippet}
</Dialog>

{#if check}
  <MarkChangesDialog effects={check.effects} onconfirm={save} onclose={() => (check = undefined)}>
    {#if check.classes.length > 0}
      <p>The new wording also reaches {listed(check.classes)}. No mark changes there.</p>
    {/if}
  </MarkChangesDialog>
{/if}

<style>
  .columns {
    --gap: var(--space-5);
    align-items: start;
  }
  textarea {
    width: 100%;
  }
  [role='status']:not(:has(p)) {
    margin-bottom: calc(-1 * var(--space-3));
  }
  @media (width > 52rem) {
    .columns > * {
      max-height: max(16rem, 100dvh - 21.5rem);
      /* The padding leaves room for a focus ring. */
      margin: calc(-1 * var(--space-1));
      padding: var(--space-1);
      overflow-y: auto;
    }
  }
</style>
