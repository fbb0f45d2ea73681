<!-- The form for a gradebook's import file, beside the grades that it will hold. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { decided, EXPORT_CHOICE, set, TARGET_NAMES, type ExportChoice } from '../../../core/gradebook';
  import { gradesToSend, planFor, rememberSent, writeExport, type ExportPlan } from '../../../formats/export/plan';
  import { TARGETS, USERNAMES } from '../../../formats/export/targets';
  import type { Reading } from '../../../formats/types';
  import { Job } from '../../../state/job.svelte';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { download } from '../../../ui/download';
  import { formatNumber, plural } from '../../../ui/format';
  import JobStatus from '../../../ui/JobStatus.svelte';
  import { notify } from '../../../ui/notices.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import { readers } from '../../../workers/clients';
  import { inParts } from '../../../workers/parts';
  import CountedQuestions from './CountedQuestions.svelte';
  import ExportSummary from './ExportSummary.svelte';
  import { HELP } from './help';
  import LowerMarksDialog from './LowerMarksDialog.svelte';
  import MaximaDialog from './MaximaDialog.svelte';

  const { reading, children }: { reading: Reading; children: Snippet } = $props();
  const workspace = getWorkspace();
  const { title } = $derived(workspace.assessment);
  const KEY = 'choice';

  function startFor(to: ExportChoice['to']): ExportChoice {
    return { to, column: to === 'blackboard' ? '' : title };
  }
  const stored = $derived(
    decided(workspace.decisions, EXPORT_CHOICE).get(KEY) ??
      startFor(TARGET_NAMES.find((name) => name === reading.source.system) ?? 'canvas'),
  );
  // Each follows what is being typed, which is stored once the field is left.
  let typed = $derived(stored.column);
  let typedOutOf = $derived<number | null | undefined>(stored.outOf);
  let asking = $state<'maxima' | 'lower'>();
  let submitted = $state(false);

  const outOf = $derived(typedOutOf && typedOutOf > 0 ? typedOutOf : undefined);
  const choice = $derived({ ...stored, column: typed.trim(), outOf });
  const target = $derived(TARGETS[choice.to]);
  const help = $derived(HELP[choice.to]);
  const fault = $derived(choice.column && target.fault?.(choice.column));
  const request = $derived({ ...reading, decisions: workspace.decisions, outOf });
  const grading = new Job(
    () => request,
    async (asked, controls) => {
      const { gradebook, source, decisions, outOf } = asked;
      const graded = await readers.run((api) => api.grades(...inParts(gradebook), source, decisions, outOf), controls);
      return { asked, graded };
    },
    { queue: true },
  );
  const { asked, graded } = $derived(grading.result ?? { asked: undefined, graded: undefined });
  /** The grades on screen may be a moment behind the last edit. */
  const isCurrent = $derived(asked === request);
  const hasStopped = $derived(grading.status === 'cancelled' || grading.status === 'failed');
  const plan = $derived(graded && planFor(graded, reading.source, { ...choice, outOf: asked.outOf }));
  const lower = $derived(plan?.grades.filter(({ lowers }) => lowers) ?? []);
  const canSend = $derived(plan !== undefined && plan.grades.length > 0 && !fault && !plan.maximaDiffer);

  function choose(change: Partial<ExportChoice> = {}): void {
    workspace.note('Export settings', [set(EXPORT_CHOICE, KEY, { ...choice, ...change })]);
  }

  function send(plan: ExportPlan, lowered: ReadonlySet<string>): void {
    const grades = gradesToSend(plan, lowered);
    if (grades.length === 0) return notify('That leaves nobody to send, so there is no file.');
    const kept = plan.grades.length - grades.length;
    download(`${title} for ${target.name}.csv`, writeExport(plan, grades), 'text/csv');
    workspace.note('Grades sent', [set(EXPORT_CHOICE, KEY, choice), ...rememberSent(plan, grades)]);
    notify(
      `Downloaded ${plural(grades.length, 'grade')}.${kept ? ` Left out ${formatNumber(kept)} that would be lower.` : ''}`,
    );
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    submitted = true;
    if (hasStopped) void grading.restart();
  }

  // A download waits for current grades. Cancelling those, or another edit, calls it off.
  $effect(() => {
    if (hasStopped) submitted = false;
    if (!submitted || !plan || !isCurrent) return;
    submitted = false;
    if (!canSend) return;
    if (plan.guessed.length > 0) asking = 'maxima';
    else if (lower.length > 0) asking = 'lower';
    else untrack(() => send(plan, new Set()));
  });
</script>

<JobStatus job={grading} label="Working out the grades" />
<div class="columns">
  <div class="stack side">
    <form class="card stack" onsubmit={submit} oninput={() => (submitted = false)}>
      <h2>Send grades to your gradebook</h2>
      <label class="field">
        Gradebook
        <select bind:value={() => choice.to, (to) => choose({ ...startFor(to), usernames: undefined })}>
          {#each TARGET_NAMES as value (value)}<option {value}>{TARGETS[value].name}</option>{/each}
        </select>
      </label>
      <label class="field">
        {help.label}
        <input bind:value={typed} onchange={() => choose()} required pattern=".*\S.*" />
        <span class="small muted">{help.hint}</span>
      </label>
      {#if fault}<p class="callout caution" role="alert">{fault}</p>{/if}
      {#if plan && plan.usernameRules.length > 0}
        <label class="field">
          Students’ usernames are
          <select bind:value={() => choice.usernames ?? '', (rule) => choose({ usernames: rule || undefined })}>
            <option value="">Something else, or I don’t know</option>
            {#each plan.usernameRules as value (value)}<option {value}>{USERNAMES[value].label}</option>{/each}
          </select>
          <span class="small muted">{target.name} finds students by username, which your file lacks.</span>
        </label>
      {/if}
      <label class="field">
        In the gradebook it is out of
        <NumberField
          min={0.01}
          placeholder={plan?.quizOutOf === undefined ? '' : formatNumber(plan.quizOutOf)}
          bind:value={typedOutOf}
          onchange={() => choose()}
        />
        <span class="small muted">Grades are scaled to this. Leave it empty to keep the quiz’s own marks.</span>
      </label>
      {#if plan?.maximaDiffer}
        {const { heading, quiz } = $derived(plan.maximaDiffer)}
        <p class="callout caution row" role="alert">
          The heading says that the column is out of {heading}, but the quiz seems to be out of {quiz}.
          <button type="button" class="small" onclick={() => choose({ outOf: heading })}>
            Scale to {heading}
          </button>
          <button type="button" class="small" onclick={() => choose({ outOf: quiz })}>Keep the marks</button>
        </p>
      {/if}
      <CountedQuestions />
      <div class="row">
        <button class="primary" disabled={!canSend}>
          {submitted ? 'Preparing the file…' : `Download for ${target.name}`}
        </button>
      </div>
      {#each help.steps as step (step)}<p class="small muted">{step}</p>{/each}
    </form>
    {@render children()}
  </div>
  {#if plan}<ExportSummary {plan} {isCurrent} onmaxima={() => (asking = 'maxima')} />{/if}
</div>

{#if plan && asking === 'maxima'}
  <MaximaDialog guessed={plan.guessed} onclose={() => (asking = undefined)} />
{:else if plan && asking === 'lower'}
  <LowerMarksDialog
    grades={lower}
    {isCurrent}
    onsend={(lowered) => send(plan, lowered)}
    onclose={() => (asking = undefined)}
  />
{/if}

<style>
  .columns {
    align-items: start;
  }
  .side {
    --gap: var(--space-4);
  }
  label :global(input[inputmode]) {
    width: 8rem;
  }
</style>
