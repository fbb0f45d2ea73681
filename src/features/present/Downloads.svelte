<!-- A starter as files: its slides, and its questions for a quiz. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { isComplete, slidesOf, type Starter } from '../../core/ideas';
  import { MASK } from '../../core/privacy';
  import { newId } from '../../db/ids';
  import { toGift } from '../../formats/quiz/gift';
  import { toQti } from '../../formats/quiz/qti';
  import type { QuizQuestion } from '../../formats/quiz/question';
  import { reportProblem } from '../../state/problems';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { download } from '../../ui/download';

  interface Props {
    starter: Starter;
    /** The first few of the quiz's starters, which are worked out only when asked for. */
    top: (() => Starter)[];
  }
  const { starter, top }: Props = $props();
  const workspace = getWorkspace();
  const PPTX = 'application/vnd.openxmlformats-officedocument.presentationml.presentation';
  const name = $derived(`${workspace.assessment.title} starter`);
  const questions: QuizQuestion[] = $derived.by(() => {
    const { clicker, question, answer } = starter;
    // With a word hidden, it is no longer the wording by which the next quiz is followed up.
    const isFresh = question !== '' && !question.includes(MASK);
    return [
      ...(isComplete(clicker) ? [clicker] : []),
      ...(isFresh ? [{ prompt: question, answer: answer || undefined }] : []),
    ];
  });

  async function saveSlides(file: string, starters: Starter[]): Promise<void> {
    try {
      const { toPptx } = await import('../../formats/slides/pptx');
      download(`${file}.pptx`, await toPptx(slidesOf(...starters)), PPTX);
    } catch (error) {
      reportProblem(error, 'The slides could not be made.');
    }
  }
  const saveTop = (): Promise<void> =>
    saveSlides(
      `${name}s`,
      top.map((make) => make()),
    );
</script>

<button onclick={() => saveSlides(name, [starter])}><Download /> PowerPoint</button>
{#if top.length > 1}<button onclick={saveTop}><Download /> Top {top.length} in one file</button>{/if}
{#if questions.length > 0}
  <button onclick={() => download(`${name}.gift.txt`, toGift(questions), 'text/plain')}>
    <Download /> GIFT (Moodle)
  </button>
  <button onclick={() => download(`${name}.qti.zip`, toQti(questions, newId()), 'application/zip')}>
    <Download /> QTI (Canvas)
  </button>
{/if}
