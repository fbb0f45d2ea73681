<!-- The teacher's comment on one student's answer. It is stored as it is typed, and one undo takes back all of it. -->
<script lang="ts">
  import { commentOn, commentAnswer, type Answer, type Step } from '../../../core/gradebook';
  import { getWorkspace } from '../../../state/workspace.svelte';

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
  /** While it has the focus: what has been typed, spaces and all, and the step that stored it. */
  let typed = $state.raw<{ student: string; text: string; step?: Step }>();
  const own = $derived(typed?.student === answer.student && typed.step === workspace.lastStep ? typed : undefined);

  export function focus(): void {
    field.focus();
    field.setSelectionRange(field.value.length, field.value.length);
  }

  function store(): void {
    const text = field.value;
    const changes = [commentAnswer(answer, text)];
    if (own) workspace.retract();
    workspace.decide('Comment on answer', changes);
    typed = { student: answer.student, text, step: workspace.lastStep };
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
    value={own?.text ?? commentOn(answer, workspace.decisions) ?? ''}
    oninput={store}
    onblur={() => (typed = undefined)}
    {onkeydown}></textarea>
</label>
