import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Player } from '@shared/campaign/campaign-schema';
import { reminderText } from '@shared/campaign/orders/reminder';
import { Button } from '../../ui/Button';
import { showToast } from '../../ui/toasts';
import { useOpenCampaign } from '../context';
import { listRealms } from '../parts/list-realms';

/** Whose orders are still to come, with a reminder to send them. */
export function Missing({ late }: { late: readonly Player[] }): ReactElement | null {
  const { campaign } = useOpenCampaign();
  if (late.length === 0) return null;
  const copy = (): void =>
    void navigator.clipboard.writeText(reminderText(campaign, late)).then(() => showToast('Copied the reminder.'));
  return (
    <div className="row">
      <p>
        Still missing:{' '}
        {listRealms(
          campaign,
          late.map(({ id }) => id),
        )}
        .
      </p>
      <Button small icon={Copy} onClick={copy}>
        Copy a reminder
      </Button>
    </div>
  );
}
