<!-- The one click that turns answers that say the same into a finding. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import { needsSecondLook, type Card } from '../../core/ideas';
  import { Editor } from '../../state/editor';
  import SecondLook from './SecondLook.svelte';

  const { card }: { card: Card } = $props();
  const editor = new Editor();
  let asking = $state(false);
</script>

<button class="small" onclick={() => (needsSecondLook(card) ? (asking = true) : editor.judge(card, true))}>
  <X /> A wrong idea
</button>
<button class="small" onclick={() => editor.judge(card, false)}><Check /> Right</button>
{#if asking}<SecondLook {card} onjudge={(wrong) => editor.judge(card, wrong)} onclose={() => (asking = false)} />{/if}
