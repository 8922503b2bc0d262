import { compile, type HtmlToTextOptions } from 'html-to-text';
import MarkdownIt from 'markdown-it';

const TAG = /<\/?([a-z][^\s/<>]*)/gi;
const CLOSING_TAG = /<\/([a-z][^\s/<>]*)/gi;
/** Tags that are markup even if nothing closes them. */
const LONE_TAGS = ['br', 'hr', 'img', 'wbr', 'p', 'li', 'ul', 'ol', 'b', 'i', 'em', 'strong'];

const LAYOUT: HtmlToTextOptions = {
  wordwrap: false,
  limits: { maxDepth: 100 },
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'ul', options: { itemPrefix: '• ' } },
    { selector: 'blockquote', format: 'paragraph' },
    { selector: 'tr', format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    ...['td', 'th'].map((selector) => ({ selector, format: 'inlineSurround', options: { suffix: ' ' } })),
    ...['img', 'hr', 'script', 'style'].map((selector) => ({ selector, format: 'skip' })),
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, format: 'paragraph' })),
  ],
};

/** The tags that a text uses as markup. Others it only speaks of, as in "drawn on a <canvas>" or "List<T>". */
function markupIn(source: string): Set<string> {
  const closed = [...source.matchAll(CLOSING_TAG)].map(([, name = '']) => name.toLowerCase());
  return new Set([...LONE_TAGS, ...closed]);
}

function escapeMentions(html: string, markup: ReadonlySet<string>): string {
  return html.replaceAll(TAG, (tag, name: string) =>
    markup.has(name.toLowerCase()) ? tag : tag.replace('<', '&lt;'),
  );
}

function createConverter(): (source: string) => string {
  const toText = compile(LAYOUT);
  // People indent a résumé's text without meaning code.
  const markdown = new MarkdownIt({ html: true, breaks: true }).disable('code');
  // No address is kept, so a link of any scheme can give up its words.
  markdown.validateLink = () => true;
  const { rules } = markdown.renderer;
  // People also write Markdown inside a block of HTML, where CommonMark would leave it alone.
  rules['html_block'] = (tokens, index) =>
    markdown.renderInline((tokens[index]?.content ?? '').replaceAll('\n', ' '));
  return (source) => {
    const markup = markupIn(source);
    rules['html_inline'] = (tokens, index) => escapeMentions(tokens[index]?.content ?? '', markup);
    return toText(markdown.render(source));
  };
}

let convert: ((source: string) => string) | undefined;

/** The words of HTML or Markdown, with its paragraphs and bullets. */
export function plainText(source: string): string {
  convert ??= createConverter();
  const lines = convert(source).split('\n');
  return lines
    .map((line) => line.replaceAll(/ +/g, ' ').trim())
    .join('\n')
    .trim();
}
