const MARKUP = /<\/[a-z][a-z\d]*>|<(p|br|hr|img|div|span|li)(\s*\/?>|\s+[\w-]+=)|&(#\d+|#x[\da-f]+|[a-z][a-z\d]+);/i;
const BREAKS = /^(p|br|hr|div|li|tr|h[1-6]|pre|blockquote)$/;
const UNSEEN = /^(script|style)$/;

/** Loads the converter from HTML to text. Text with no markup, such as `a<b and c>d`, stays as it is. */
export async function loadHtmlToText(): Promise<(html: string) => string> {
  const { Parser } = await import('htmlparser2');
  return (html) => {
    if (!MARKUP.test(html)) return html;
    let text = '';
    let unseen = false;
    new Parser({
      onopentag(name, { alt }) {
        unseen = UNSEEN.test(name);
        // An equation is a picture whose alternative text is its formula.
        text += BREAKS.test(name) ? '\n' : name === 'img' && alt ? alt : /^t[dh]$/.test(name) ? ' ' : '';
      },
      ontext: (part) => (text += unseen ? '' : part),
      onclosetag(name) {
        unseen = false;
        if (BREAKS.test(name)) text += '\n';
      },
    }).end(html);
    const lines = text.replaceAll('\u00a0', ' ').split('\n');
    return lines
      .map((line) => line.trim())
      .filter(Boolean)
      .join('\n');
  };
}
