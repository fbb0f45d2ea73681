export const HELP = `Reteach: see what a class misunderstood. Nothing leaves this computer.

Usage: reteach COMMAND FILE... [options]

Commands
  read FILE       the students, questions and responses in a quiz export
  groups FILE     the answers that say the same, question by question
  ideas FILE      for every answer, the chance that it shows each idea of its question's scheme
  score FILE      suggested points for every unmarked answer
  topics FILE     the questions grouped by topic, and whether the scores show topics at all
  evaluate FILE   the cross-validation tables of the Accuracy page
  export FILE     a gradebook's import file, with each student's grade; needs --to and --name
  serve           opens the app in your browser

Options
  --method NAME      score: sampler, forest or svm, in place of the default scorer
                     topics: one of the published methods, in place of the default
                     evaluate: only this method's rows; --embedding and --k narrow the table too
  --embedding NAME   for sampler and forest: lstm (default), lstm-last, word2vec, glove or minilm
  --vectors FILE     GloVe vectors in Stanford's text format
  --scorer NAME      score: lewis, or the path of a saved scorer
  --pack FILE        groups, ideas and score: a pack, whose schemes apply to the questions of the same wording
  --k N              sampler: the number of misconceptions; topics: the number of topics
  --repeats N        evaluate: how often to repeat the cross-validation (default 1; the paper has 20)
  --to NAME          export: canvas, moodle, blackboard or d2l
  --name HEADING     export: the gradebook item's name, or Blackboard's whole heading
  --out-of N         export: the gradebook item's maximum, which grades are scaled to
  --max N[,N...]     export: every question's maximum, or each in order, where the file states none
  --usernames KIND   export: id, email or email-name, where the file has no usernames and these are the same
  --allow-lower      export: send a grade that is below another attempt's
  --words-only       leave the sentence encoder out, where it is installed
  --seed N           the seed of every random step (default 1)
  --port N           serve: the port (default 4173); classes are stored per port
  --no-open          serve: only print the address
  -h, --help         this text

export prints CSV, and the others but serve one JSON document. A file that cannot be used gets one line on standard
error, and exit status 1.`;
