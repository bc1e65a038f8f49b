/** Sets the pages of docs/ as HTML, for the site's `manual/` folder. The text is our own, so HTML in it is let through. */
import { readdirSync, readFileSync } from 'node:fs';
import { micromark } from 'micromark';
import { gfmTable, gfmTableHtml } from 'micromark-extension-gfm-table';
import { addressOfManual, MANUAL_FOLDER, type ManualPage } from '../src/web/manual-files.js';

const DOCS = 'docs';

/** A wide table scrolls, so the keyboard must be able to reach it. */
const htmlOf = (markdown: string): string =>
  micromark(markdown, {
    allowDangerousHtml: true,
    extensions: [gfmTable()],
    htmlExtensions: [gfmTableHtml()],
  })
    .replaceAll('<table>', '<div class="table" tabindex="0"><table>')
    .replaceAll('</table>', '</table></div>');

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
    const html = htmlOf(markdown);
    const page: ManualPage = {
      title: /^# (.*)/m.exec(markdown)?.[1] ?? name,
      html: withPictures(withLinks(withAnchors(html))).replaceAll('<pre>', '<pre tabindex="0">'),
    };
    files.set(MANUAL_FOLDER + name.replace(/md$/, 'json'), JSON.stringify(page));
  }
  return files;
}
