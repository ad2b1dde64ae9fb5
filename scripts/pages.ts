import { readFileSync, writeFileSync } from 'node:fs';
import { parser } from '@lezer/markdown';

// Writes the README and the changelog for the installed extension's page, which cannot reach the files beside it. VS Code
// takes the source from every picture there that is not on the web, even from one that is embedded as `data:`.

const isOnWeb = (url: string): boolean => url.startsWith('https:');

/** Markdown without its own pictures, and with a file's path in place of each link to one. */
function withoutFiles(markdown: string): string {
  const edits: [from: number, to: number, text: string][] = [];
  parser.parse(markdown).iterate({
    enter({ name, from, to, node }) {
      const target = node.getChild('URL');
      const url = target ? markdown.slice(target.from, target.to) : '';
      if (name === 'Image' && !isOnWeb(url)) edits.push([from, to, '']);
      if (name === 'HTMLTag' || name === 'HTMLBlock')
        edits.push([from, to, markdown.slice(from, to).replace(/<img\s(?![^>]*src="https:)[^>]*>/g, '')]);
      if (name === 'Link' && /^(?![a-z]+:)[^#]/.test(url)) {
        const [open, close] = node.getChildren('LinkMark');
        edits.push([from, open.to, ''], [close.from, to, ` (\`${url.replace(/#.*/, '')}\`)`]);
      }
      return name !== 'Image';
    },
  });
  return edits
    .sort(([a], [b]) => b - a)
    .reduce((page, [from, to, text]) => page.slice(0, from) + text + page.slice(to), markdown);
}

for (const page of ['README.md', 'CHANGELOG.md'])
  writeFileSync(`dist/${page}`, withoutFiles(readFileSync(page, 'utf8')));
