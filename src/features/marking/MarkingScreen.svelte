<script lang="ts">
  import { routeParams } from '../../state/route.svelte';
  import { getWorkspace } from '../../state/workspace.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Page from '../../ui/Page.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import Desk from './Desk.svelte';
  import { waitingCounts } from '../../core/gradebook';
  import QuestionBar from './QuestionBar.svelte';
  import Review from './Review.svelte';

  const workspace = getWorkspace();
  const PANELS = {
    export: () => import('./export/ExportPanel.svelte'),
    scorers: () => import('./scorers/ScorersPanel.svelte'),
  };

  // Answers on paper are marked under Papers, where a link to a question's marking leads.
  const firstTab = $derived(workspace.isOnPaper && routeParams().length === 0 ? 'review' : 'mark');
  // Addresses: marking/QUESTION, and marking/-/TAB/QUESTION for the other tabs.
  const [tab, asked] = $derived(routeParams().length > 1 ? routeParams().slice(1) : [firstTab, routeParams()[0]]);
  const linkFor = (name: string, id?: string): string =>
    workspace.link('marking', ...(name === 'mark' ? [] : ['-', name]), ...(id === undefined ? [] : [id]));

  const waiting = $derived(waitingCounts(workspace.shown));
  const { questions } = $derived(workspace.gradebook);
  const firstWaiting = $derived(questions.find(({ id }) => waiting.get(id)));
  const question = $derived(workspace.questions.get(asked) ?? (tab === 'mark' ? firstWaiting : questions[0]));
  const id = $derived(question?.id);

  // The address names the question, so that the screen stays on it when its last answer is marked.
  $effect(() => {
    if (tab === 'mark' && workspace.isOnPaper) location.replace(workspace.link('papers'));
    else if (tab === 'mark' && id !== undefined && id !== asked) location.replace(linkFor(tab, id));
  });

  const TABS = { mark: 'Mark', review: 'Review', export: 'Export', scorers: 'Advanced' };
  const tabs = $derived(
    Object.entries(TABS)
      .filter(([name]) => !workspace.isOnPaper || name !== 'scorers')
      .map(([name, label]) => ({
        label,
        href:
          workspace.isOnPaper && name === 'mark'
            ? workspace.link('papers')
            : linkFor(name, workspace.questions.get(asked)?.id),
        current: name === tab,
      })),
  );
</script>

<Page title="Marking">
  {#snippet actions()}<Tabs label="Marking" {tabs} />{/snippet}
  {#if tab === 'export' || tab === 'scorers'}
    {#key tab}<Lazy load={PANELS[tab]} />{/key}
  {:else if question}
    <QuestionBar {question} {waiting} linkTo={(other) => linkFor(tab, other)} />
    {#key `${id} ${workspace.period?.name}`}
      {#if tab === 'review'}
        <Review {question} />
      {:else if !workspace.isOnPaper}
        <Desk {question} {waiting} />
      {/if}
    {/key}
  {:else}
    <EmptyState title="Nothing is left to mark">
      Every answer{workspace.period ? ` in ${workspace.period.name}` : ''} has a mark. Under Review you can change them, or
      add a mark scheme and tick its points.
      {#snippet actions()}
        <a class="button" href={linkFor('review')}>Review marks</a>
        <a class="button primary" href={linkFor('export')}>Export marks</a>
      {/snippet}
    </EmptyState>
  {/if}
</Page>
