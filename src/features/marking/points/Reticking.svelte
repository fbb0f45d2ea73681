<!-- Goes through answers that already have a mark, to tick their points or change their ticks. -->
<script lang="ts">
  import type { Question } from '../../../core/gradebook';
  import { getWorkspace } from '../../../state/workspace.svelte';
  import { formatNumber } from '../../../ui/format';
  import { Adviser } from '../adviser.svelte';
  import DeskLayout from '../DeskLayout.svelte';
  import type { Item } from '../items.svelte';
  import { Pile } from './pile.svelte';
  import Ticking from './Ticking.svelte';

  interface Props {
    question: Question;
    items: Pick<Item, 'key' | 'answers'>[];
    onclose: () => void;
  }
  const { question, items, onclose }: Props = $props();
  const workspace = getWorkspace();
  let place = $state(0);

  // The next is asked about too, so that its suggestions are there when it comes up.
  const asked = $derived(items.slice(place, place + 2).flatMap(({ answers }) => answers));
  const adviser = new Adviser(
    workspace,
    () => question,
    () => items.at(place)?.key,
    () => asked,
  );
  const pile = new Pile(workspace, () => question, {
    get current() {
      return items.at(place);
    },
    proposalFor: (key) => adviser.proposals.get(key),
    skip: () => place++,
    finish: () => place++,
  });

  $effect.pre(() => {
    adviser.resting = pile.isBegun;
  });
  $effect(() => {
    if (!pile.sheet) onclose();
  });
</script>

<DeskLayout {question} tall busy={adviser.busy}>
  <Ticking {question} {pile}>
    {#snippet advice({ total })}
      <p class="small muted">
        {total === undefined
          ? 'The mark follows the ticks.'
          : `The mark stays ${formatNumber(total)}, whatever you tick.`}
      </p>
    {/snippet}
    <p class="row">
      <button onclick={onclose}>Back to the list</button>
      {#if items.length > 1}
        <span class="small muted">
          {formatNumber(Math.min(place + 1, items.length))} of {formatNumber(items.length)}
        </span>
      {/if}
    </p>
  </Ticking>
</DeskLayout>
