<a href="#/" title="All classes"><img src="icon.svg" alt="" width="22" height="22" />Reteach</a>

<style>
  a {
    display: inline-flex;
    align-items: center;
    gap: var(--space-2);
    padding-inline: var(--space-2);
    color: inherit;
    font-size: var(--text-large);
    font-weight: 650;
    letter-spacing: -0.01em;
    text-decoration: none;
  }
</style>
