<script lang="ts">
  import Page from '../../ui/Page.svelte';
  import ReadSummary from '../import/ReadSummary.svelte';
</script>

<Page title="What to reteach"><ReadSummary /></Page>
