<!-- Asks again before a card that says what the model answer says is called wrong. -->
<script lang="ts">
  import { modelAnswerOf } from '../../core/gradebook';
  import { quotesOf, type Card } from '../../core/ideas';
  import { getWorkspace } from '../../state/workspace.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Quote from '../../ui/Quote.svelte';

  interface Props {
    card: Card;
    onjudge: (wrong: boolean) => void;
    onclose: () => void;
  }
  const { card, onjudge, onclose }: Props = $props();
  const workspace = getWorkspace();
  const model = $derived(modelAnswerOf(workspace.questions.get(card.question) ?? {}));

  function judge(wrong: boolean): void {
    onjudge(wrong);
    onclose();
  }
</script>

<Dialog title="This is much like the model answer. Is it wrong?" {onclose}>
  <div class="columns">
    <div class="stack">
      <h3>These answers</h3>
      {#each quotesOf(workspace, card) as text (text)}<Quote {text} lines={4} />{/each}
    </div>
    <div class="stack">
      <h3>Model answer</h3>
      <p class="callout right" dir="auto">{model ?? 'The one that you picked in another class.'}</p>
    </div>
  </div>
  {#snippet actions()}
    <button type="button" onclick={onclose}>Cancel</button>
    <button type="button" onclick={() => judge(true)}>Still a wrong idea</button>
    <button type="button" class="primary" onclick={() => judge(false)}>It is right</button>
  {/snippet}
</Dialog>

<style>
  .columns {
    --column: 12rem;
  }
  .stack {
    --gap: var(--space-2);
  }
</style>
