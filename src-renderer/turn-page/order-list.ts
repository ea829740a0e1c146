import { armiesOf } from '@shared/campaign/campaign';
import { sentence } from '@shared/base/words';
import { PLACEHOLDER } from '@shared/campaign/reports/order-form';
import { orderLink } from '@shared/campaign/reports/order-link';
import { make, refill, remark, row } from './dom';
import type { OrderPad } from './order-pad';

/** The orders so far, a line to write any other, and the mail. It replaces the plain form. Gives what draws it again. */
export function orderList(section: HTMLElement, pad: OrderPad, replyTo: string, changed: () => void): () => void {
  const forms = [...section.querySelectorAll('li')].map(({ textContent }) => textContent ?? '');
  const hints = [...section.querySelectorAll('.hint')];
  const list = make('div', {});
  const line = make('input', { ariaLabel: 'Another order', placeholder: 'Type any other order', maxLength: 300 });
  const refusal = make('p', { className: 'fault', role: 'alert' });
  const letter = make('textarea', { ariaLabel: 'Your mail', readOnly: true });
  const mail = make('a', { className: 'button primary' }, 'Open as a mail');
  const status = make('p', { className: 'hint', role: 'status' });

  function add(event: Event): void {
    event.preventDefault();
    const written = pad.write(line.value);
    refusal.textContent = written.ok ? '' : sentence(written.reason);
    if (written.ok) line.value = '';
    changed();
  }

  /** Starts the line off, with the first word to be changed selected. */
  function begin(form: string): void {
    const [army, another] = armiesOf(pad.view, pad.player.id);
    line.value = form.replace(/ \(.*/, '').replace('ARMY', (word) => (army && !another ? army.name : word));
    const found = PLACEHOLDER.exec(line.value);
    line.focus();
    if (found) line.setSelectionRange(found.index, found.index + found[0].length);
  }

  /** A phone gives a file no clipboard of its own accord, so the text is left selected too. */
  async function copy(): Promise<void> {
    letter.select();
    try {
      await navigator.clipboard.writeText(letter.value);
      status.textContent = 'Copied. Paste it into your reply.';
    } catch {
      status.textContent = 'The orders are selected. Copy them, and paste them into your reply.';
    }
  }

  section.replaceChildren(
    make('h2', {}, 'Your orders'),
    list,
    make('form', { onsubmit: add }, row(line, make('button', {}, 'Add'))),
    refusal,
    make(
      'details',
      {},
      make('summary', {}, 'What can I write?'),
      ...forms.map((form) => row(make('button', { onclick: () => begin(form) }, form))),
      ...hints,
    ),
    make('h2', {}, 'Send them'),
    letter,
    row(mail, make('button', { onclick: () => void copy() }, 'Copy')),
    status,
  );

  return () => {
    const { written, treasury, letter: lines } = pad;
    const rows = written.map((one) => {
      const onclick = (): void => {
        pad.remove(one.order);
        changed();
      };
      const remove = make('button', { ariaLabel: `Remove “${one.text}”`, onclick }, 'Remove');
      return row(make('div', {}, make('strong', {}, one.text), remark(one)), remove);
    });
    refill(
      list,
      ...rows,
      rows.length === 0 && make('p', {}, 'You have given no orders yet. An army with no order stays where it is.'),
      treasury && make('p', {}, treasury),
    );
    Object.assign(letter, { value: lines.join('\n'), rows: lines.length + 2 });
    mail.href = orderLink(replyTo, lines);
    status.textContent = `Nothing is sent until you mail it${replyTo && ` to ${replyTo}`}.`;
  };
}
