import { findTerms, type Term } from '@shared/lists/shelf/glossary';
import { cutText } from './cut-text';
import './help.css';
import { TOPICS } from './manual';

/** Longer than this, a focused element is a panel of many things and not one that codes describe. */
const MOST_CHARACTERS = 200;
const MOST_TERMS = 3;

function termsIn(text: string): Term[] {
  const rules = [...text.matchAll(/\b[ABCKV]\d{1,2}\b/g)].flatMap(({ 0: id, index }) => {
    const topic = TOPICS.find(({ rule }) => rule?.id === id);
    return topic?.rule ? [{ from: index, to: index + id.length, code: topic.title, meaning: topic.rule.gist }] : [];
  });
  return [...findTerms(text), ...rules];
}

// A popover, so that it shows above dialogs too.
const tip = Object.assign(document.createElement('div'), {
  className: 'explanation',
  role: 'tooltip',
  popover: 'manual',
});

export const hideExplanation = (): void => tip.remove();

type Line = Pick<Term, 'code' | 'meaning'>;

function inFull(element: Element): Line[] {
  const meaning = cutText(element);
  return meaning ? [{ code: '', meaning }] : [];
}

function show(terms: readonly Line[], near: Element, place: (size: DOMRect) => [left: number, top: number]): void {
  const meanings = new Map(terms.map(({ code, meaning }) => [code, meaning]));
  if (meanings.size === 0) return;
  tip.replaceChildren(
    ...[...meanings].slice(0, MOST_TERMS).map(([code, meaning]) => {
      const line = document.createElement('p');
      line.append(Object.assign(document.createElement('strong'), { textContent: code }), ` ${meaning}`);
      return line;
    }),
  );
  (near.closest('dialog') ?? document.querySelector('main'))?.append(tip);
  tip.showPopover();
  const [left, top] = place(tip.getBoundingClientRect());
  tip.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
}

/** Reads the text under the pointer, so that a code explains itself on every screen with no markup of its own. */
function termsAt(x: number, y: number): Term[] {
  const node = document.caretPositionFromPoint(x, y)?.offsetNode;
  if (!(node instanceof Text)) return [];
  return termsIn(node.data).filter(({ from, to }) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].some(
      ({ left, right, top, bottom }) => x >= left && x <= right && y >= top && y <= bottom,
    );
  });
}

export function explainPoint(x: number, y: number): void {
  const element = document.elementFromPoint(x, y);
  if (!element || element.closest('[title]')) return;
  show([...inFull(element), ...termsAt(x, y)], element, ({ width, height }) => [
    Math.min(x, innerWidth - width - 8),
    y + height + 24 > innerHeight ? y - height - 12 : y + 18,
  ]);
}

/** In the window's corner, where it never covers what the keyboard is working on. */
export function explainFocus(element: Element): void {
  const text = element.ariaLabel ?? (element as HTMLInputElement).labels?.[0]?.textContent ?? element.textContent;
  const terms = text.length <= MOST_CHARACTERS ? termsIn(text) : [];
  show([...inFull(element), ...terms], element, ({ width, height }) => [
    innerWidth - width - 16,
    innerHeight - height - 12,
  ]);
}
