import { Mail } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { uniqueBy } from '@shared/base/arrays';
import { orderHeading } from '@shared/campaign/orders/order-heading';
import { orderHints } from '@shared/campaign/orders/order-kinds';
import { latePlayers } from '@shared/campaign/orders/orders';
import type { Reply } from '@shared/campaign/orders/reply-envelope';
import { fail } from '@shared/base/result';
import { plural } from '@shared/base/words';
import { Button } from '../../ui/Button';
import { Checkbox, Field } from '../../ui/fields';
import { chooseFiles } from '../../ui/files';
import { showToast } from '../../ui/toasts';
import { useOpenCampaign } from '../context';
import { EventDialog, type Closable } from '../parts/EventDialog';
import { LetterPreview } from './LetterPreview';
import { Missing } from './Missing';
import { readReplies } from './reply-files';
import { useDroppedMail } from './use-dropped-mail';

/** The same mail may be dropped twice. */
const latestFirst = (mails: readonly Reply[]): Reply[] =>
  uniqueBy(mails, (mail) => JSON.stringify(mail)).sort((a, b) => b.sent - a.sent);

export function PasteOrdersDialog({ dropped = [], onClose }: Closable & { dropped?: Reply[] }): ReactElement {
  const { campaign, session, viewer } = useOpenCampaign();
  const [mails, setMails] = useState(() => latestFirst(dropped));
  const add = async (files: File[]): Promise<void> => {
    const more = await readReplies(files);
    setMails((before) => latestFirst([...before, ...more]));
  };
  useDroppedMail((files) => void add(files));
  const [text, setText] = useState('');
  const [replace, setReplace] = useState(false);
  // The word is given for one text, and lapses when more is pasted.
  const [vouchedFor, vouchFor] = useState<string>();
  const allHeaded = vouchedFor === text;
  const read = useMemo(
    () => session.readOrders(text, { replace, allHeaded, replies: mails }),
    [session, text, replace, allHeaded, mails],
  );
  const { letters = [], request } = read.ok ? read.value : {};
  const taken = letters.flatMap(({ player, refused }) => (player && !refused ? player : []));
  const heading = orderHeading(campaign, campaign.players[0]?.realm ?? 'REALM');
  const none = fail(
    letters.length > 0
      ? 'none of these can be taken'
      : `no orders were found. Each player’s orders must start with a line such as “${heading}”`,
  );
  const refused = letters.filter((letter) => letter.refused && !letter.duplicate).length;
  return (
    <EventDialog
      title={mails.length > 0 ? 'Replies' : 'Paste orders'}
      action={
        taken.length > 0
          ? `Take the orders of ${plural(taken.length, 'realm')}`
          : request
            ? 'Tell them in their reports'
            : 'Take the orders'
      }
      size="medium"
      event={!read.ok ? read : (request ?? none)}
      quiet
      extra={
        <Button icon={Mail} onClick={() => chooseFiles(add)}>
          Add .eml files…
        </Button>
      }
      eager={letters.length === 0 && text.trim() !== ''}
      onDone={() => refused > 0 && showToast(`${plural(refused, 'message was', 'messages were')} refused.`)}
      onClose={onClose}
    >
      <Field
        label={
          viewer ? 'One or more players’ messages, hidden from you as you paste them' : 'One or more players’ messages'
        }
      >
        <textarea
          className={viewer ? 'campaign-paste campaign-sealed' : 'campaign-paste'}
          rows={mails.length > 0 ? 2 : 8}
          value={text}
          placeholder={viewer ? '' : [heading, ...orderHints(campaign)].join('\n')}
          onChange={({ target }) => setText(target.value)}
          data-autofocus
        />
      </Field>
      <Checkbox label="Let these replace orders that are already in" checked={replace} onChange={setReplace} />
      {letters.some(({ doubtful }) => doubtful) && (
        <Checkbox
          label="Every message here has its heading"
          hint="Tick this if all the orders belong to the realm named above them."
          checked={allHeaded}
          onChange={(on) => vouchFor(on ? text : undefined)}
        />
      )}
      <ul className="stack">
        {letters.slice(0, 200).map((letter, index) => (
          <LetterPreview
            key={index}
            letter={letter}
            onLeaveOut={mails[index] && (() => setMails(mails.toSpliced(index, 1)))}
          />
        ))}
      </ul>
      {letters.length > 0 && <Missing late={latePlayers(campaign).filter(({ id }) => !taken.includes(id))} />}
    </EventDialog>
  );
}
