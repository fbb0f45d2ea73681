<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { formatNumber, plural } from '../../../ui/format';
  import Page from '../../../ui/Page.svelte';
  import KnownQuestions from '../../shared/bank/KnownQuestions.svelte';
  import Between from './Between.svelte';
  import Finder from './Finder.svelte';
  import { PaperKeys, type Fields } from './keyboard';
  import OpenPaper from './OpenPaper.svelte';
  import { PileSession } from './session.svelte';

  const pile = new PileSession();
  let fields = $state.raw<Fields>();
  const keys = new PaperKeys(pile, () => fields);

  const lead = $derived.by(() => {
    const count = (standing: 'done' | 'begun' | 'absent'): number => pile.byStanding.get(standing)?.length ?? 0;
    const parts = [
      `${formatNumber(count('done'))} of ${plural(pile.students.length - count('absent'), 'paper')} done`,
      count('begun') > 0 && `${formatNumber(count('begun'))} unfinished`,
      count('absent') > 0 && `${formatNumber(count('absent'))} absent`,
    ];
    return parts.filter(Boolean).join(', ');
  });
</script>

<svelte:window onkeydowncapture={(event) => keys.press(event)} onpointerdown={() => keys.forget()} />

<Page title="Papers" {lead}>
  {#snippet actions()}
    <a class="button" href={pile.workspace.link('papers', '-', 'change')}><Pencil /> Change the quiz</a>
  {/snippet}
  <div class={['pile', { open: pile.student }]}>
    <div class="finder"><Finder {pile} /></div>
    {#if pile.student}
      <OpenPaper {pile} student={pile.student} bind:fields />
    {:else}
      <div class="stack"><KnownQuestions /><Between {pile} /></div>
    {/if}
  </div>
</Page>

<style>
  .pile {
    display: grid;
    grid-template-columns: 19rem minmax(0, 1fr);
    gap: var(--space-4);
    align-items: start;
  }
  .finder {
    position: sticky;
    top: var(--space-4);
  }
  @media (width < 46rem) {
    .pile {
      grid-template-columns: minmax(0, 1fr);
    }
    .finder {
      position: static;
    }
    .open .finder {
      display: none;
    }
  }
</style>
