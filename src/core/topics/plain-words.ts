// The stop lists keep these, since in an answer "more", "before" and "out" can decide the mark.
const FUNCTION_WORDS = `above across after against along among around before behind below beneath beside besides between
  beyond despite down during except inside near off out outside over past per throughout till toward towards under unless
  until up upon versus via within although though whereas whether while whose whom whatever whenever wherever whichever
  again ago almost already always anymore away back else enough even ever here however instead later longer maybe now
  often once only otherwise perhaps quite rather sometimes soon still together usually yes yet
  all another anyone anything both each either every everyone everything few fewer least less like many more much none
  nothing one ones other others same several someone something himself herself themselves yourself hers ours theirs yours
  ab alle als beim bis diese dieser dieses gegen hinter immer ins jede jeder jedes mehr nach neben noch nur ob schon sehr
  seit über um unter vor während warum was welche welcher welches wieder wo zwischen`;
const ASKING_WORDS = `affect affects affected circumstance circumstances happen happens happened given shown tell tells
  mean means reasoning thing things way ways`;

/** Words that would tell a teacher nothing as the label of a group of questions. */
export const PLAIN_WORDS: ReadonlySet<string> = new Set(`${FUNCTION_WORDS} ${ASKING_WORDS}`.split(/\s+/));
