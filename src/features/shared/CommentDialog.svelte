<script lang="ts">
  import { draftComment, wholeOf, type Card } from '../../core/ideas';
  import { Editor } from '../../state/editor';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { plural, shorten } from '../../ui/format';
  import TextDialog from '../../ui/TextDialog.svelte';
  import { questionNumber } from './labels';

  const { card, onclose }: { card: Card; onclose: () => void } = $props();
  const workspace = getWorkspace();
  const editor = new Editor();
  const question = $derived(workspace.questions.get(card.question));
  const draft = $derived(draftComment(card, question));
  const where = $derived(
    `on their feedback slips, under ${question ? questionNumber(question) : 'this question'} only`,
  );
</script>

<TextDialog
  title="Feedback on ‘{shorten(card.name, 60)}’"
  label={wholeOf(card).students.length > 0
    ? `Feedback for the ${plural(wholeOf(card).students.length, 'student')} in this group${card.whole ? ', in all periods' : ''}`
    : 'Feedback for the students whom you accept into this group'}
  value={card.feedback ?? draft}
  hint={card.feedback ? `It goes ${where}.` : `This is a first draft. Once saved, it goes ${where}.`}
  long
  onsave={(text) => editor.comment(card, text)}
  {onclose}
/>
