import { Parser } from 'htmlparser2';

const BLOCK = /^(?:p|div|li|tr|h\d|hr|pre|blockquote)$/;
const CELL = /^t[dh]$/;
const UNSEEN = /^(?:head|style|script|del|s|strike)$/;
const DEEPEST = 9;

interface Styling {
  depth: number;
  unseen: boolean;
  preformatted: boolean;
}

/** The words of an HTML mail. Quotes get their “>”, as they would in a plain one. What is struck out is left out. */
export function textOfHtml(html: string): string {
  const lines: string[] = [];
  const open: Styling[] = [];
  const styling = (): Styling => open.at(-1) ?? { depth: 0, unseen: false, preformatted: false };
  let line = '';
  const endLine = (): void => {
    lines.push(`${'> '.repeat(Math.min(styling().depth, DEEPEST))}${line.trim()}`);
    line = '';
  };
  const part = (tag: string): void => {
    if (BLOCK.test(tag) && line.trim()) endLine();
    if (CELL.test(tag)) line += ' ';
  };
  const onopentag = (tag: string, { style = '' }: Record<string, string>): void => {
    const { depth, unseen, preformatted } = styling();
    if (tag === 'br') endLine();
    part(tag);
    // Gmail indents with a quote that has no border.
    const quotes = tag === 'blockquote' && !/border: ?none/.test(style);
    open.push({
      depth: depth + Number(quotes),
      unseen: unseen || UNSEEN.test(tag) || /display: ?none|line-through/.test(style),
      preformatted: preformatted || tag === 'pre' || /white-space: ?pre/.test(style),
    });
  };
  const onclosetag = (tag: string): void => {
    part(tag);
    open.pop();
  };
  const ontext = (text: string): void => {
    const { unseen, preformatted } = styling();
    if (unseen) return;
    for (const [index, piece] of (preformatted ? text.split('\n') : [text]).entries()) {
      if (index > 0) endLine();
      line += piece.replace(/\s+/g, ' ');
    }
  };
  new Parser({ onopentag, onclosetag, ontext }).end(html);
  endLine();
  return lines.join('\n');
}
