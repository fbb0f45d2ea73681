<!-- The teacher's comment on one student's answer. It is stored as it is typed, and one undo takes back all of it. -->
<script lang="ts">
  import {
    commentAnswer,
    commentOn,
    COMMENTS,
    decided,
    decisionKey,
    type Answer,
    type Step,
  } from '../../../core/gradebook';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { warnOnLeaving } from '../../../ui/leaving';

  interface Props {
    answer: Answer;
    /** Says whose it is: "Comment for Ana". */
    label: string;
    /** Enter or Esc was pressed in it. */
    onleave?: () => void;
  }
  const { answer, label, onleave }: Props = $props();
  const workspace = getWorkspace();
  let field: HTMLTextAreaElement;
  /** Each step has the whole quiz worked out again, so the text is stored only this often. */
  const EVERY_MS = 400;
  /** What is being typed, spaces and all, and for whom. */
  let typed = $state.raw<{ answer: Answer; text: string }>();
  let waiting: { timer: ReturnType<typeof setTimeout>; done: () => void } | undefined;
  /** The step that has stored the typing so far. */
  let step: Step | undefined;

  const isOwn = $derived(typed !== undefined && decisionKey(typed.answer) === decisionKey(answer));
  const stored = $derived(commentOn(answer, workspace.decisions));
  const outdated = $derived(
    stored ? undefined : decided(workspace.decisions, COMMENTS).get(decisionKey(answer))?.comment,
  );

  export function focus(): void {
    field.focus();
    field.setSelectionRange(field.value.length, field.value.length);
  }

  function store(): void {
    if (!typed || !waiting) return;
    if (step && step === workspace.lastStep) workspace.retract();
    workspace.decide('Comment on answer', [commentAnswer(typed.answer, typed.text)]);
    step = workspace.lastStep;
    clearTimeout(waiting.timer);
    waiting.done();
    waiting = undefined;
  }

  function type(): void {
    const text = field.value;
    if (!isOwn) leave();
    typed = { answer, text };
    if (!waiting)
      void warnOnLeaving(new Promise<void>((done) => (waiting = { timer: setTimeout(store, EVERY_MS), done })));
  }

  function leave(): void {
    store();
    [typed, step] = [undefined, undefined];
  }

  function onkeydown(event: KeyboardEvent): void {
    const leaves = event.key === 'Escape' || (event.key === 'Enter' && !event.shiftKey);
    if (!leaves || event.isComposing) return;
    event.preventDefault();
    field.blur();
    onleave?.();
  }
</script>

<label class="field">
  <span class="small muted">{label}</span>
  <textarea
    bind:this={field}
    rows="2"
    dir="auto"
    value={(isOwn ? typed?.text : stored) ?? ''}
    oninput={type}
    onblur={leave}
    {onkeydown}></textarea>
</label>
{#if outdated}<p class="small muted">Before the answer changed, you wrote: <q dir="auto">{outdated}</q></p>{/if}
