<!-- A card's answers, from which the strays are tapped out. -->
<script lang="ts">
  import { formatNumber } from '../../ui/format';
  import Highlighted from '../../ui/Highlighted.svelte';
  import Choices from './Choices.svelte';
  import KeyButton from './KeyButton.svelte';
  import { getSession } from './session.svelte';
  import type { CardStep } from './steps';

  const { step }: { step: CardStep } = $props();
  const session = getSession();
  const { card, members, strays } = $derived(step);

  const toggle = (text: string): void => void (session.waiting || strays.delete(text) || strays.add(text));
  const turnOver = (): void => members.forEach(([text]) => toggle(text));
</script>

{#if members.length > 1}
  <div class="row hint">
    <p class="small muted">
      Tap any that do not belong{members.length > 2 ? ', or the few that do and then ‘Only these’' : ''}. The least
      likely come first.
    </p>
    {#if members.length > 2}
      <KeyButton class="small" key="O" disabled={strays.size % members.length === 0} onpress={turnOver}>
        Only these
      </KeyButton>
    {/if}
  </div>
{/if}
<Choices
  label="Answers in this group"
  items={members}
  first={60}
  isOn={([text]) => strays.has(text)}
  onpick={([text]) => toggle(text)}
>
  {#snippet children([text, { length }])}
    <span class={['words', { stray: strays.has(text) }]} dir="auto">
      <Highlighted {text} words={strays.has(text) ? [] : card.tellingWords} />
    </span>
    {#if length > 1}<span class="badge">× {formatNumber(length)}</span>{/if}
    <span class={['small', { kept: !strays.has(text) }]}>Out</span>
  {/snippet}
</Choices>

<style>
  .hint {
    flex-wrap: nowrap;
  }
  .hint p,
  .words {
    flex: 1;
    min-width: 0;
  }
  .stray {
    text-decoration: line-through;
  }
  .kept {
    visibility: hidden;
  }
  @media (pointer: coarse) {
    .hint :global(button) {
      min-height: 2.75rem;
    }
  }
</style>
