<!-- One share of a question's answers, as a bar that opens to them. What is only suggested is dashed. -->
<script lang="ts">
  import type { Share } from '../../../core/ideas';
  import { formatNumber, percent } from '../../../ui/format';

  interface Props {
    label: string;
    share: Share;
    outOf: number;
    colour: string;
    onopen: () => void;
  }
  const { label, share, outOf, colour, onopen }: Props = $props();
  const [sure, perhaps] = $derived([share.students.length, share.perhaps.length]);
  const shareOf = (count: number): string => (count > 0 && count / outOf < 0.005 ? '<1%' : percent(count / outOf));
</script>

<li>
  <button class="quiet" disabled={sure + perhaps === 0} onclick={onopen}>
    <span class="label" dir="auto">{label}</span>
    <span class="count">
      {#if sure > 0 || perhaps === 0}<strong>{shareOf(sure)}</strong> ({formatNumber(sure)}){/if}
      {#if perhaps > 0}
        {sure > 0 ? 'and perhaps' : 'perhaps'} {shareOf(perhaps)} ({formatNumber(perhaps)})
      {/if}
    </span>
    <span class="track" style:--colour={colour}>
      <span class="sure" style:width="{(100 * sure) / outOf}%"></span>
      {#if perhaps > 0}<span class="perhaps" style:width="{(100 * perhaps) / outOf}%"></span>{/if}
    </span>
  </button>
</li>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 2px var(--space-3);
    width: 100%;
    height: auto;
    padding: var(--space-1) var(--space-2);
    font-weight: normal;
    text-align: start;
  }
  button:disabled {
    opacity: 1;
  }
  .label {
    color: var(--text);
    white-space: normal;
  }
  .count {
    color: var(--text-muted);
    font-size: var(--text-small);
    white-space: nowrap;
  }
  strong {
    color: var(--text);
    font-weight: 600;
  }
  .track {
    display: flex;
    grid-column: 1 / -1;
    height: 7px;
    border-radius: 3px;
    background: var(--hover);
    print-color-adjust: exact;
  }
  .sure {
    border-radius: 3px;
    background: var(--colour);
  }
  .perhaps {
    border: 1px dashed var(--colour);
    border-radius: 3px;
  }
  @media (width < 30rem) {
    button {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
