import { sentence } from '@shared/base/words';

type Child = Node | string | false | undefined;

/** Strings become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flatMap((child) => child || []));
  return made;
}

export const row = (...children: Child[]): HTMLElement => make('div', { className: 'row' }, ...children);

/** An order's fault, or else what it costs or risks. */
export const remark = ({ fault, notes }: { fault?: string; notes: string[] }): HTMLElement =>
  make('p', { className: fault ? 'hint fault' : 'hint' }, fault ? sentence(fault) : notes.join(' '));

/** Draws a part afresh, and keeps the keyboard's place in it. */
export function refill(part: Element, ...children: Child[]): void {
  const controls = (): HTMLElement[] => [...part.querySelectorAll<HTMLElement>('button, select')];
  const focused = controls().indexOf(document.activeElement as HTMLElement);
  part.replaceChildren(...children.flatMap((child) => child || []));
  controls()[focused]?.focus({ preventScroll: true });
}
