<script lang="ts">
  import { group } from 'd3-array';
  import { addressOf, isMissedPoint, type Subject } from '../../core/ideas';
  import type { Mask } from '../../core/privacy';
  import { navigate } from '../../state/route.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { shorten } from '../../ui/format';
  import { holderCount, questionNumber, sourceLabel } from '../shared/labels';
  import RenameDialog from '../shared/RenameDialog.svelte';

  const { subjects, subject, mask }: { subjects: Subject[]; subject: Subject; mask: Mask } = $props();
  const workspace = getWorkspace();

  /** A long list is filled in only once the teacher turns to it. */
  let mostListed = $state(300);
  const listed = $derived(subjects.filter((each, rank) => rank < mostListed || each === subject));
  const questionsByName = $derived(
    group(
      subjects,
      ({ name }) => name,
      ({ question }) => question,
    ),
  );
  let renaming = $state(false);

  function label(each: Subject): string {
    const { name, question, students } = each;
    const asked = workspace.questions.get(question);
    const under = asked && (questionsByName.get(name)?.size ?? 0) > 1 ? ` under ${questionNumber(asked)}` : '';
    const [kind, perhaps] = isMissedPoint(each) ? ['Left out: ', each.perhaps] : ['', each.suggested];
    return `${kind}${shorten(mask(name), 70)} (${holderCount(students, perhaps)}${under})`;
  }
</script>

<div class="row no-print">
  <label class="row">
    {subjects.some(isMissedPoint) ? 'Wrong idea or missed point' : 'Wrong idea'}
    <select
      onfocus={() => (mostListed = Infinity)}
      value={listed.indexOf(subject)}
      onchange={(event) => navigate(workspace.link('present', ...addressOf(listed[event.currentTarget.selectedIndex])))}
    >
      {#each listed as each, index (index)}<option value={index}>{label(each)}</option>{/each}
    </select>
  </label>
  {#if !isMissedPoint(subject)}
    <button class="quiet small" onclick={() => (renaming = true)}>Rename</button>
    {#if sourceLabel(subject)}<span class="badge">{sourceLabel(subject)}</span>{/if}
    {#if renaming}<RenameDialog card={subject} onclose={() => (renaming = false)} />{/if}
  {/if}
</div>

<style>
  label {
    max-width: 100%;
  }
</style>
