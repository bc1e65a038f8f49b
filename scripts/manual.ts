/** Sets the pages of docs/ as HTML, for the site's `manual/` folder. The text is our own, so HTML in it is let through. */
import { readdirSync, readFileSync } from 'node:fs';
import { micromark } from 'micromark';
import { addressOfManual, MANUAL_FOLDER, type ManualPage } from '../src/web/manual-files.js';

const DOCS = 'docs';
/** A fenced example is matched first, so that a table inside one is left as it is. */
const FENCE_OR_TABLE = /^```[^]*?^```|^(\|.*\|)\n\|[-:| ]+\|\n((?:\|.*\|\n)*)/gm;
/** A cell that starts with `+` or `#` is not a list or a heading. */
const INLINE_ONLY = { disable: { null: ['list', 'headingAtx', 'blockQuote', 'thematicBreak'] } };

const inlineHtml = (text: string): string =>
  micromark(text, { extensions: [INLINE_ONLY] }).replace(/^<p>|<\/p>$/g, '');

function rowHtml(row: string, tag: string): string {
  const cells = row.split(/(?<!\\)\|/).slice(1, -1);
  const texts = cells.map((cell) => inlineHtml(cell.trim().replaceAll('\\|', '|')));
  return `<tr>${texts.map((text) => `<${tag}>${text}</${tag}>`).join('')}</tr>`;
}

/** Micromark reads CommonMark, which has no tables. A wide one scrolls, so the keyboard must be able to reach it. */
const withTables = (markdown: string): string =>
  markdown.replace(FENCE_OR_TABLE, (whole, head?: string, body?: string) => {
    if (head === undefined) return whole;
    const rows = (body?.match(/.+/g) ?? []).map((row) => rowHtml(row, 'td'));
    return `<div class="table" tabindex="0"><table>${rowHtml(head, 'th')}${rows.join('')}</table></div>\n\n`;
  });

/** The anchors are those that GitHub gives, since the pages link to each other by them. */
function withAnchors(html: string): string {
  const uses = new Map<string, number>();
  return html.replace(/<(h[1-6])>(.*?)<\/\1>/g, (_, tag: string, text: string) => {
    const anchor = text
      .toLowerCase()
      .replace(/<.*?>|&\w+;|[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-');
    const earlier = uses.get(anchor) ?? 0;
    uses.set(anchor, earlier + 1);
    return `<${tag} id="${anchor}${earlier > 0 ? `-${earlier}` : ''}">${text}</${tag}>`;
  });
}

/** The site has none of the project's other files, so a link to one keeps only its words. */
const withLinks = (html: string): string =>
  html.replace(/<a href="(.*?)">([^]*?)<\/a>/g, (whole, target: string, words: string) => {
    if (/^(#|https?:)/.test(target)) return whole;
    const [, page, anchor = ''] = /^([\w-]+)\.md(#.*)?$/.exec(target) ?? [];
    return page === undefined ? words : `<a href="${addressOfManual(page)}${anchor}">${words}</a>`;
  });

/** With its size known, a picture does not move the text as it arrives. A PNG file gives it at a fixed place. */
const sizeOf = (name: string, bytes: Buffer): string =>
  name.endsWith('.png') ? ` width="${bytes.readUInt32BE(16)}" height="${bytes.readUInt32BE(20)}"` : '';

/** Every page and each picture that one shows, by its path in the site. */
export function manualFiles(): Map<string, string | Buffer> {
  const files = new Map<string, string | Buffer>();
  // A picture links to itself, since a phone shows it too small to read.
  const withPictures = (html: string): string =>
    html.replace(/<img src="(.*?)"(.*?) \/>/g, (_, name: string, rest: string) => {
      const [path, bytes] = [MANUAL_FOLDER + name, readFileSync(`${DOCS}/${name}`)];
      files.set(path, bytes);
      return `<a href="${path}"><img src="${path}"${sizeOf(name, bytes)}${rest} /></a>`;
    });
  for (const name of readdirSync(DOCS).filter((each) => each.endsWith('.md'))) {
    const markdown = readFileSync(`${DOCS}/${name}`, 'utf8').replaceAll('\r\n', '\n');
    const html = micromark(withTables(markdown), { allowDangerousHtml: true });
    const page: ManualPage = {
      title: /^# (.*)/m.exec(markdown)?.[1] ?? name,
      html: withPictures(withLinks(withAnchors(html))).replaceAll('<pre>', '<pre tabindex="0">'),
    };
    files.set(MANUAL_FOLDER + name.replace(/md$/, 'json'), JSON.stringify(page));
  }
  return files;
}
