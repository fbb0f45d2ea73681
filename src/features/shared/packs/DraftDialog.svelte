<!-- Hands the teacher a request for an assistant, and takes its reply. Nothing is sent from here. -->
<script lang="ts">
  import { gated } from '../../../core/privacy';
  import { readReply } from '../../../formats/pack/reply';
  import { draftRequest } from '../../../formats/pack/request';
  import { followNameGate } from '../../../state/name-gate.svelte';
  import { offerPack } from '../../../state/packs.svelte';
  import { describeProblem } from '../../../state/problems';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { plural } from '../../../ui/format';
  import JobStatus from '../../../ui/JobStatus.svelte';
  import HiddenNames from '../HiddenNames.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const workspace = getWorkspace();
  const gate = followNameGate();
  /** An assistant seldom answers more in one reply. */
  const MANY_QUESTIONS = 12;
  const request = $derived(gate.current && gated(gate.current, (mask) => draftRequest(workspace.gradebook, mask)));
  let box = $state<HTMLTextAreaElement>();
  let copied = $state.raw<{ text: string; done: boolean }>();
  let reply = $state('');
  let problem = $state('');

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      copied = { text, done: true };
    } catch {
      copied = { text, done: false };
      box?.focus();
      box?.select();
    }
  }

  function read(): void {
    try {
      offerPack({ pack: readReply(reply), source: 'draft' });
      onclose();
    } catch (error) {
      problem = describeProblem(error);
    }
  }
</script>

<Dialog title="Draft ideas with an assistant" wide {onclose}>
  <p class="muted">
    Reteach sends nothing. The request holds only the questions, their options, and your model answers, points and wrong
    ideas: no student’s words.
  </p>
  <JobStatus job={gate.job} label="Reading the class lists" />
  {#if request}
    {const { text, asked, unworded } = $derived(request.content)}
    {#if asked === 0}
      <p class="callout">
        The file does not say what its questions ask, so an assistant would have nothing to go on. Add a model answer to
        a question first.
      </p>
    {:else}
      <div class="columns">
        <div class="stack">
          <label class="field">
            <strong>1. Paste this into an assistant that your school allows</strong>
            <textarea bind:this={box} class="small" rows="11" readonly value={text}></textarea>
          </label>
          <div class="row">
            <button type="button" class={{ primary: !copied && !reply }} onclick={() => copy(text)}>
              Copy the request
            </button>
            <span class="small muted" role="status">
              {#if copied?.text !== text}
                For {plural(asked, 'question')}.
              {:else}
                {copied.done ? 'Copied.' : 'This browser would not copy it. It is selected: copy it yourself.'}
              {/if}
            </span>
          </div>
        </div>
        <div class="stack">
          <label class="field">
            <strong>2. Paste its whole reply here</strong>
            <textarea class="small" rows="11" spellcheck="false" bind:value={reply} oninput={() => (problem = '')}
            ></textarea>
          </label>
          {#if problem}<p class="callout wrong" role="alert">{problem}</p>{/if}
        </div>
      </div>
      {#if unworded > 0}
        <p class="small muted">Left out: {plural(unworded, 'question')} with no wording and no model answer.</p>
      {/if}
      {#if asked > MANY_QUESTIONS}
        <p class="small muted">
          If the assistant stops early, ask for a few questions at a time, and paste each reply.
        </p>
      {/if}
      <HiddenNames hidden={request.hidden} />
    {/if}
  {/if}
  {#snippet actions()}
    <button type="button" onclick={onclose}>Cancel</button>
    <button type="button" class="primary" disabled={!reply.trim()} onclick={read}>Check the ideas</button>
  {/snippet}
</Dialog>

<style>
  strong {
    font-weight: 600;
  }
  textarea {
    width: 100%;
  }
</style>
