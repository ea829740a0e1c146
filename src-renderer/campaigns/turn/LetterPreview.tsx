import { CircleAlert, CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { plural } from '@shared/base/words';
import { DOUBT, NO_ORDERS, SUPERSEDED, type Letter } from '@shared/campaign/orders/letters';
import { makeOrder } from '@shared/campaign/orders/order-kinds';
import { dispatchFault } from '@shared/campaign/orders/orders';
import { Button } from '../../ui/Button';
import { useOpenCampaign } from '../context';
import { sentence } from '../parts/Effects';

const SHOWN_LINES = 8;

function quoted(lines: Letter['passedOver']): string {
  const shown = lines.slice(0, SHOWN_LINES).map(({ text }) => `“${text}”`);
  return shown.join(', ') + (lines.length > SHOWN_LINES ? ` and ${lines.length - SHOWN_LINES} more` : '');
}

interface Props {
  letter: Letter;
  allHeaded: boolean;
  /** For a mail that came as a file. */
  onLeaveOut?: () => void;
}

/** One message as it was read. A player who keeps the file is shown nothing of another's orders. */
export function LetterPreview({ letter, allHeaded, onLeaveOut }: Props): ReactElement {
  const { campaign, viewer } = useOpenCampaign();
  const { from, dispatch, faults, passedOver, doubtful, caution } = letter;
  const good = faults.length === 0;
  const doubt = doubtful && !allHeaded ? `One of these orders ${DOUBT}` : undefined;
  // What is under the keeper's own heading may be another's too, while it is in doubt.
  const sealed = viewer !== null && (dispatch?.player !== viewer || doubt !== undefined);
  // That orders are stale, repeated or unheaded gives nothing away. Any other reason might.
  const plainFault = dispatch
    ? (dispatchFault(campaign, { ...dispatch, orders: [] })?.reason ??
      doubt ??
      faults.find((fault) => fault === NO_ORDERS || fault === SUPERSEDED))
    : faults[0];
  const shownFaults = sealed ? (plainFault ? [plainFault] : []) : faults;
  return (
    <li className="campaign-letter">
      <div className="row">
        <strong className={`spacer verdict ${good ? 'good' : 'bad'}`}>
          {good ? <CircleCheck size={15} /> : <CircleAlert size={15} />}
          {from}: {!good ? 'refused' : sealed ? 'sealed' : plural(dispatch?.orders.length ?? 0, 'order')}
        </strong>
        {onLeaveOut && (
          <Button small aria-label={`Leave out the mail from ${from}`} onClick={onLeaveOut}>
            Leave out
          </Button>
        )}
      </div>
      {caution && <p className="warn">{caution}</p>}
      {shownFaults.map((fault, index) => (
        <p key={index} className="bad">
          {sentence(fault)}
        </p>
      ))}
      {sealed && !good && !plainFault && (
        <Button small onClick={() => void navigator.clipboard.writeText(faults.map(sentence).join('\n'))}>
          Copy the reason without reading it
        </Button>
      )}
      {!sealed &&
        dispatch?.orders.map((order, index) => (
          <p key={index} className={good ? undefined : 'muted'}>
            {makeOrder(campaign, order)}
          </p>
        ))}
      {passedOver.length > 0 && (
        <p className="warn">Not read as orders: {sealed ? plural(passedOver.length, 'line') : quoted(passedOver)}</p>
      )}
    </li>
  );
}
