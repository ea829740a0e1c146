import { ChevronLeft, ChevronRight, Eye } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { Step } from '@shared/campaign/events';
import { accountsOf, KIND_NAMES, makeAmount } from '@shared/campaign/ledger';
import { makeOrder } from '@shared/campaign/orders';
import { knowsEntry, knowsNews, knowsRealm } from '@shared/campaign/sight';
import { DIE_NAMES, makeRoll } from '@shared/dice/dice';
import { plural } from '@shared/words';
import { useAwaited } from '../storage/awaited';
import { useStore } from '../storage/store';
import { Button } from '../ui/Button';
import { Select } from '../ui/fields';
import { useDesk } from './context';
import { NewsList } from './parts/Effects';
import { Panel } from './parts/Panel';

function StepView({ step, picked }: { step: Step; picked: boolean }): ReactElement {
  const { session, viewer } = useDesk();
  // The present knows the name of every account that there has been.
  const { campaign } = useStore(session.store).open;
  const [open, setOpen] = useState(picked);
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => void (picked && item.current?.scrollIntoView({ block: 'start' })), [picked]);
  const { event, label } = step;
  const entries = step.entries.filter((entry) => knowsEntry(campaign, viewer, entry));
  const news = step.news.filter((one) => knowsNews(viewer, one));
  const rolls = viewer ? [] : step.rolls;
  const orders =
    event.type === 'giveOrders'
      ? event.dispatches.flatMap(({ player, orders: own }) => (knowsRealm(viewer, player) ? own : []))
      : [];
  const counts = [
    [orders.length, 'order'],
    [entries.length, 'entry', 'entries'],
    [rolls.length, 'roll'],
    [news.length, 'item of news', 'items of news'],
  ] as const;
  const summary = counts.flatMap(([count, noun, nouns]) => (count > 0 ? [plural(count, noun, nouns)] : [])).join(', ');
  if (!summary)
    return (
      <li className="campaign-step-bare">
        {viewer && event.type !== 'giveOrders' ? 'A step that tells you nothing' : label}
      </li>
    );
  const accounts = open ? accountsOf(campaign) : undefined;
  return (
    <li ref={item} aria-current={picked || undefined}>
      <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          {label} <small className="muted">{summary}</small>
        </summary>
        {accounts && (
          <div className="stack">
            <NewsList news={[...orders.map((order) => ({ text: makeOrder(campaign, order) })), ...news]} />
            <NewsList
              news={rolls.map((roll) => ({ text: `${roll.label}: ${makeRoll(roll)} on the ${DIE_NAMES[roll.die]}` }))}
            />
            {entries.length > 0 && (
              <table className="table" aria-label="Entries">
                <tbody>
                  {entries.map((entry) => (
                    <tr key={entry.number}>
                      <td>{KIND_NAMES[entry.kind]}</td>
                      <td>
                        {accounts.get(entry.from)?.name} to {accounts.get(entry.to)?.name}
                      </td>
                      <td>{entry.reason}</td>
                      <td className="figure">{makeAmount(campaign.game, entry)}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
            )}
          </div>
        )}
      </details>
    </li>
  );
}

export function HistoryView(): ReactElement {
  const { session, campaign, subject, path } = useDesk();
  const present = useStore(session.store).open.log;
  const [asked, picked] = (subject ?? '').split('.').map((part) => parseInt(part));
  const first = session.charter.turn;
  const usual = campaign.turn - Number(campaign.turn === present.turn && present.steps.length === 0);
  const turn = Math.max(first, Math.min(present.turn, asked || usual));
  const closed = useAwaited(session.closedLogs(turn, Math.min(turn, present.turn - 1)))?.value;
  const log = turn === present.turn ? present : closed?.[0];
  const go = (to: number | string): void => navigate(path('history', String(to)));
  const turns = Array.from({ length: present.turn - first + 1 }, (_, index) => String(present.turn - index));
  const look = async (): Promise<void> => {
    await session.view(turn);
    navigate(path('overview'));
  };
  return (
    <div className="page-body stack">
      <div className="row campaign-stepper">
        <Button
          icon={ChevronLeft}
          label="Earlier turn"
          disabledBecause={turn === first && 'This is the first turn'}
          onClick={() => go(turn - 1)}
        />
        <Select label="Turn" value={String(turn)} options={turns.map((one) => [one, `Turn ${one}`])} onChange={go} />
        <Button
          icon={ChevronRight}
          label="Later turn"
          disabledBecause={turn === present.turn && 'This is the present turn'}
          onClick={() => go(turn + 1)}
        />
        <span className="spacer" />
        <Button
          icon={Eye}
          disabledBecause={turn === present.turn && 'This is the present turn'}
          onClick={() => void look()}
        >
          View the campaign as it stood
        </Button>
      </div>
      {log && (
        <Panel title={`Turn ${turn}, ${log.date}`}>
          {log.steps.length === 0 && <p className="muted">Nothing has been done yet this turn.</p>}
          <ol className="campaign-steps">
            {log.steps.map((step, index) => (
              <StepView key={`${turn}.${index}`} step={step} picked={index === picked} />
            ))}
          </ol>
          <p className="muted">
            Undo takes these back one by one, as far as the start. To mend an old entry and keep what followed, reverse
            it under Books.
          </p>
        </Panel>
      )}
    </div>
  );
}
