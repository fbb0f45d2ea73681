<h2>What to bring</h2>
<p class="muted">A sheet with the columns student, question, answer and score, or one with a column per question.</p>
