<!-- Everything that the class will see, for the teacher to check first. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { slidesOf, starterOf, type Card, type Subject } from '../../core/ideas';
  import { gated, type NameGate } from '../../core/privacy';
  import { getHoldings } from '../../state/holdings.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { paper } from '../../ui/paper.svelte';
  import HiddenNames from '../shared/HiddenNames.svelte';
  import ClickerEditor from './ClickerEditor.svelte';
  import Downloads from './Downloads.svelte';
  import Slide from './Slide.svelte';
  import Slides from './Slides.svelte';
  import Steps from './Steps.svelte';

  /** `top` are the quiz's first few subjects. */
  const { subject, top, gate }: { subject: Subject; top: Subject[]; gate: NameGate } = $props();
  const workspace = getWorkspace();
  const holdings = getHoldings();
  const cardsBeside = ({ question }: Subject): Card[] => holdings.byQuestion.get(question)?.cards ?? [];
  const cards = $derived(cardsBeside(subject));
  const { content: starter, hidden } = $derived(
    gated(gate, (mask) => starterOf(workspace.shown, subject, cards, mask)),
  );
  const slides = $derived(slidesOf(starter));
  let showing = $state(false);
</script>

<div class="stack no-print">
  <div class="row">
    <button class="primary" onclick={() => (showing = true)}><Play /> Show the class</button>
    <Downloads {starter} top={top.map((each) => () => starterOf(workspace.shown, each, cardsBeside(each), gate))} />
  </div>
  <HiddenNames {hidden} />
  <Steps {subject} {cards} {starter} {gate} />
  <ClickerEditor question={subject.question} {cards} mask={gate} />
</div>

{#if paper.printing}
  <div class="print-only">
    {#each slides as slide, position (position)}<div class="page"><Slide {slide} /></div>{/each}
  </div>
{/if}
{#if showing}<Slides {slides} onclose={() => (showing = false)} />{/if}

<style>
  .page {
    font-size: 18pt;
  }
  .page + .page {
    break-before: page;
  }
</style>
