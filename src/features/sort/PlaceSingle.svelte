<script lang="ts">
  import { wordsWithChoice } from '../../core/gradebook';
  import { Editor } from '../../state/editor';
  import Quote from '../../ui/Quote.svelte';
  import CardChoices from './CardChoices.svelte';
  import KeyButton from './KeyButton.svelte';
  import { getSession } from './session.svelte';
  import StepFrame from './StepFrame.svelte';
  import type { SingleStep } from './steps';

  const { step }: { step: SingleStep } = $props();
  const session = getSession();
  const editor = new Editor();
</script>

<StepFrame question={step.question}>
  <h2 id="step-title">Which idea does this answer show?</h2>
  <div class="answer"><Quote text={wordsWithChoice(step.answer)} /></div>
  <CardChoices cards={step.targets} onpick={(card) => session.decide(() => editor.move([step.answer], card))} />
  <p class="small muted">Skip it if it shows none of them.</p>
  {#snippet actions()}<KeyButton key="F" onpress={() => session.carryOn()}>Finish</KeyButton>{/snippet}
</StepFrame>

<style>
  .answer {
    font-size: var(--text-large);
  }
</style>
