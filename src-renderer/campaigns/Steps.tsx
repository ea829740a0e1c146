import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { SeenStep } from '@shared/campaign/keeper/seen-steps';
import { accountsOf, makeAmount, unitOf } from '@shared/campaign/treasury/ledger';
import { KIND_NAMES } from '@shared/campaign/constants';
import type { LedgerEntry } from '@shared/campaign/treasury/ledger-schema';
import { makeOrder } from '@shared/campaign/orders/order-kinds';
import { DIE_NAMES, makeRoll } from '@shared/base/dice';
import { plural } from '@shared/base/words';
import { useGradually } from '../ui/gradually';
import { useOpenCampaign } from './context';
import { NewsList } from './parts/Effects';

const AT_ONCE = 50;

function Entries({ entries }: { entries: LedgerEntry[] }): ReactElement {
  const { campaign } = useOpenCampaign().session.present;
  const accounts = accountsOf(campaign);
  const shown = useGradually(entries, AT_ONCE);
  return (
    <table className="table campaign-entries" aria-label="Entries">
      <tbody>
        {shown.map((entry) => (
          <tr key={entry.number}>
            <td>{KIND_NAMES[entry.kind]}</td>
            <td>
              {accounts.get(entry.from)?.title} to {accounts.get(entry.to)?.title}
            </td>
            <td>{entry.reason}</td>
            <td className="figure">{makeAmount(unitOf(campaign), entry)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Steps({ steps, picked }: { steps: SeenStep[]; picked: number | undefined }): ReactElement {
  return (
    <ol className="campaign-steps">
      {useGradually(steps, AT_ONCE).map((step, index) => (
        <StepView key={index} step={step} picked={index === picked} />
      ))}
    </ol>
  );
}

function StepView({ step, picked }: { step: SeenStep; picked: boolean }): ReactElement | null {
  // The present knows the name of every account that there has been.
  const { campaign } = useOpenCampaign().session.present;
  const [open, setOpen] = useState(picked);
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => void (picked && item.current?.scrollIntoView({ block: 'start' })), [picked]);
  const { label, secret, entries, news, rolls, orders } = step;
  const counts = [
    [orders.length, 'order'],
    [entries.length, 'entry', 'entries'],
    [rolls.length, 'roll'],
    [news.length, 'item of news', 'items of news'],
  ] as const;
  const summary = counts.flatMap(([count, noun, nouns]) => (count > 0 ? [plural(count, noun, nouns)] : [])).join(', ');
  if (!summary) return secret ? null : <li className="campaign-step-bare">{label}</li>;
  return (
    <li ref={item} aria-current={picked || undefined}>
      <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          {label} <small className="muted campaign-counts">{summary}</small>
        </summary>
        {open && (
          <div className="stack">
            <NewsList news={[...orders.map((order) => ({ text: makeOrder(campaign, order) })), ...news]} />
            <NewsList
              news={rolls.map((roll) => ({ text: `${roll.label}: ${makeRoll(roll)} on the ${DIE_NAMES[roll.die]}` }))}
            />
            {entries.length > 0 && <Entries entries={entries} />}
          </div>
        )}
      </details>
    </li>
  );
}
