<script lang="ts">
  import {
    addressOf,
    findingsByLeaning,
    heirOf,
    isMissedPoint,
    sharedFindings,
    sharedMisses,
    subjectsOf,
    toReteach,
    withoutEchoes,
    type Card,
    type Subject,
  } from '../../core/ideas';
  import { followHoldings } from '../../state/holdings.svelte';
  import { followNameGate } from '../../state/name-gate.svelte';
  import { readdress, routeParams } from '../../state/route.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import JobStatus from '../../ui/JobStatus.svelte';
  import Page from '../../ui/Page.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import NoWrongIdeas from '../shared/NoWrongIdeas.svelte';
  import Prepare from './Prepare.svelte';
  import ReteachSheet from './ReteachSheet.svelte';
  import SubjectPicker from './SubjectPicker.svelte';

  /** As many as the Overview leads with. */
  const TOP = 3;
  const workspace = getWorkspace();
  const holdings = followHoldings();
  const gate = followNameGate();
  const asSheet = $derived(routeParams().join() === 'sheet');
  const findings = $derived(withoutEchoes(holdings.findings, workspace.questions));
  const onSheet = $derived(toReteach(sharedFindings(findings, 'wrong'), sharedMisses(holdings.missed)));
  const byNeed = $derived(toReteach(findingsByLeaning(findings).get('wrong') ?? [], holdings.missed).map(subjectsOf));
  const subjects = $derived(byNeed.flat());
  const top = $derived(byNeed.slice(0, TOP).flatMap((own) => own.slice(0, 1)));

  /** `present/2` is the Overview's second card. */
  const at = (address: string): Subject | undefined =>
    subjects.find((each) => addressOf(each).join('/') === address) ?? byNeed[Number(address) - 1]?.[0];
  const isCard = (each: Subject): each is Card => !isMissedPoint(each);

  // An edit can change a card's key and rank. The screen stays with its students.
  let shown: { params: string[]; subject: Subject } | undefined;
  const subject = $derived.by(() => {
    const params = routeParams();
    const former = shown?.params === params ? shown.subject : undefined;
    const heir = former && (isCard(former) ? heirOf(former, subjects.filter(isCard)) : at(addressOf(former).join('/')));
    const chosen = heir ?? at(params.join('/')) ?? subjects.at(0);
    shown = chosen && { params, subject: chosen };
    return chosen;
  });

  $effect(() => {
    if (subject && routeParams().length > 1) readdress(workspace.link('present', ...addressOf(subject)));
  });
</script>

<div class="stack">
  <div class="no-print">
    <Page title="Starter">
      <Tabs
        label="Ways to present"
        tabs={[
          { label: 'On the board', href: workspace.link('present'), current: !asSheet },
          { label: 'One-page sheet', href: workspace.link('present', 'sheet'), current: asSheet },
        ]}
      />
    </Page>
  </div>
  <JobStatus job={holdings.grouping} label="Reading the answers" />
  <JobStatus job={gate.job} label="Reading the class list" />
  {#if holdings.ready && (asSheet ? onSheet.length === 0 : !subject)}
    <NoWrongIdeas />
  {:else if holdings.ready && gate.current}
    {#if asSheet}
      <ReteachSheet findings={onSheet} gate={gate.current} />
    {:else if subject}
      <SubjectPicker {subjects} {subject} mask={gate.current} />
      <Prepare {subject} {top} gate={gate.current} />
    {/if}
  {/if}
</div>
