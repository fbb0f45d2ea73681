<script lang="ts">
  import { isInPile } from '../../core/gradebook';
  import { navigate, routeParams } from '../../state/route.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import { workByStudent } from '../../core/ideas';
  import { compareNames, percent } from '../../ui/format';
  import JobStatus from '../../ui/JobStatus.svelte';
  import Later from '../../ui/Later.svelte';
  import Page from '../../ui/Page.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import { followHoldings } from '../../state/holdings.svelte';
  import { followNameGate } from '../../state/name-gate.svelte';
  import MergedAndRemoved from '../shared/arrange/MergedAndRemoved.svelte';
  import { namesIn } from '../shared/arrange/names';
  import { severalSittings } from '../shared/arrange/sittings';
  import FeedbackSlips from './FeedbackSlips.svelte';
  import ReteachGroups from './ReteachGroups.svelte';
  import Sittings from './Sittings.svelte';
  import StudentDetail from './StudentDetail.svelte';
  import StudentList from './StudentList.svelte';
  import StudentMenu from './StudentMenu.svelte';

  const workspace = getWorkspace();
  const holdings = followHoldings();
  const gate = followNameGate();
  const TABS = { one: 'One by one', groups: 'Reteach groups', slips: 'Feedback slips', sittings: 'Attempts' };
  const tab = $derived(Object.keys(TABS).find((name) => name === routeParams()[0]) ?? 'one');
  const work = $derived(
    workByStudent(workspace.shown, holdings.byQuestion).sort((a, b) => compareNames(a.student.name, b.student.name)),
  );
  const names = $derived(namesIn(workspace, 'student'));
  const entries = $derived(
    work.map((each) => ({ id: each.student.id, note: percent(each.points / each.outOf), each })),
  );
  const several = $derived.by(() => {
    const byStudent = severalSittings(workspace.gradebook, workspace.reading.source.roster);
    if (byStudent.size === 0) return byStudent;
    return new Map(entries.flatMap(({ id }) => (byStudent.has(id) ? [[id, byStudent.get(id) ?? []]] : [])));
  });

  /** Leads to a student's sittings or, where they have only one, to their work. */
  function linkToWork(student: string): string {
    const [name, ids] = several.has(student) ? ['sittings', [...several.keys()]] : ['one', entries.map(({ id }) => id)];
    return workspace.link('students', name, String(ids.indexOf(student) + 1));
  }
  // A paper that is still in the pile would get an empty slip.
  const toHandOut = $derived(
    workspace.isOnPaper
      ? work.filter((own) => own.work.some(({ answer, question, comment }) => comment || !isInPile(answer, question)))
      : work,
  );
</script>

<div class="stack">
  <div class="no-print">
    <Page title="Students">
      <Tabs
        label="Views of the students"
        tabs={Object.entries(TABS)
          .filter(([name]) => name !== 'sittings' || name === tab || several.size > 0)
          .map(([name, label]) => ({
            label,
            href: workspace.link('students', name),
            current: name === tab,
          }))}
      />
    </Page>
  </div>
  <JobStatus job={holdings.grouping} label="Reading the answers" />
  {#if holdings.ready}
    {#if tab === 'groups' || tab === 'slips'}
      {const Handout = $derived(tab === 'groups' ? ReteachGroups : FeedbackSlips)}
      <JobStatus job={gate.job} label="Reading the class list" />
      {#if gate.current}<Later heavy={workspace.isLarge}>
          <Handout work={toHandOut} {names} gate={gate.current} />
        </Later>{/if}
    {:else if tab === 'sittings'}
      <Sittings {several} {names} />
    {:else}
      <MergedAndRemoved subjects={['student']} />
      <StudentList {tab} {entries} {names}>
        {#snippet detail({ id, each })}
          <Later heavy={workspace.isLarge}>
            <StudentDetail {...each} name={names.get(id) ?? id}>
              {#snippet actions()}
                {#if several.has(id)}
                  <a class="button small" href={linkToWork(id)}>Compare {several.get(id)?.length} attempts</a>
                {/if}
                <StudentMenu student={each.student} {names} onmerged={(kept) => navigate(linkToWork(kept))} />
              {/snippet}
            </StudentDetail>
          </Later>
        {/snippet}
      </StudentList>
    {/if}
  {/if}
</div>
