<!-- What there is to say of the queue itself: that it is done, or still being read. -->
<script lang="ts">
  import type { Question } from '../../core/gradebook';
  import JobStatus from '../../ui/JobStatus.svelte';
  import BlindCheck from './BlindCheck.svelte';
  import Finished from './Finished.svelte';
  import type { Queue } from './queue.svelte';

  interface Props {
    question: Question;
    queue: Queue;
    waiting: Map<string, number>;
    /** Whether an answer is on show. */
    answering: boolean;
  }
  const { question, queue, waiting, answering }: Props = $props();
  const { job } = $derived(queue.adviser);
</script>

{#if !answering && queue.drawn}
  <BlindCheck {question} {queue} />
{:else if !answering && queue.items.open.size === 0}
  <Finished {question} {waiting} />
{/if}
{#if !job.result || job.status === 'failed'}<JobStatus label="Reading the answers" {job} />{/if}
