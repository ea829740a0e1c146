import { CircleAlert, CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { plural, sentence } from '@shared/base/words';
import { makeOrder } from '@shared/campaign/orders/order-kinds';
import { Button } from '../../ui/Button';
import { useOpenCampaign } from '../context';
import type { Post } from '../session';

const SHOWN_LINES = 8;

function quoted(lines: readonly string[]): string {
  const shown = lines.slice(0, SHOWN_LINES).map((text) => `“${text}”`);
  return shown.join(', ') + (lines.length > SHOWN_LINES ? ` and ${lines.length - SHOWN_LINES} more` : '');
}

interface Props {
  letter: Post['letters'][number];
  /** For a mail that came as a file. */
  onLeaveOut?: () => void;
}

/** One message as it was read. */
export function LetterPreview({ letter, onLeaveOut }: Props): ReactElement {
  const { campaign } = useOpenCampaign();
  const { from, refused, sealed, orders, faults, passedOver, caution, copyFaults } = letter;
  const good = !refused;
  return (
    <li className="campaign-letter">
      <div className="row">
        <strong className={`spacer verdict ${good ? 'good' : 'bad'}`}>
          {good ? <CircleCheck size={15} /> : <CircleAlert size={15} />}
          {from}: {!good ? 'refused' : sealed ? 'sealed' : plural(orders.length, 'order')}
        </strong>
        {onLeaveOut && (
          <Button small aria-label={`Leave out the mail from ${from}`} onClick={onLeaveOut}>
            Leave out
          </Button>
        )}
      </div>
      {caution && <p className="warn">{caution}</p>}
      {faults.map((fault, index) => (
        <p key={index} className="bad">
          {sentence(fault)}
        </p>
      ))}
      {refused && faults.length === 0 && (
        <Button small onClick={() => void copyFaults()}>
          Copy the reason without reading it
        </Button>
      )}
      {orders.map((order, index) => (
        <p key={index} className={good ? undefined : 'muted'}>
          {makeOrder(campaign, order)}
        </p>
      ))}
      {passedOver.count > 0 && (
        <p className="warn">
          Not read as orders: {sealed ? plural(passedOver.count, 'line') : quoted(passedOver.lines)}
        </p>
      )}
    </li>
  );
}
