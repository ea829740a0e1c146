import type { ReactElement } from 'react';
import type { Campaign } from '@shared/campaign/campaign-schema';
import type { News } from '@shared/campaign/history-schema';
import {
  accountsOf,
  makeFigure,
  makeSigned,
  shownAmount,
  strengthUnit,
  unitOf,
} from '@shared/campaign/treasury/ledger';
import { KIND_NAMES } from '@shared/campaign/constants';
import type { LedgerEntry } from '@shared/campaign/treasury/ledger-schema';
import { knowsRealm } from '@shared/campaign/map/sight';
import { groupBy, sum } from '@shared/base/arrays';
import { useOpenCampaign } from '../context';
import { listRealms } from './list-realms';

export function NewsList({ news }: { news: readonly News[] }): ReactElement | null {
  const { campaign, viewer } = useOpenCampaign();
  if (news.length === 0) return null;
  return (
    <ul className="campaign-news">
      {news.map(({ text, to }, index) => (
        <li key={index}>
          {text}{' '}
          {to && (
            <small className="muted">
              {viewer ? 'Not in the gazette.' : `Told only to ${listRealms(campaign, to)}.`}
            </small>
          )}
        </li>
      ))}
    </ul>
  );
}

/** What some entries do to each treasury and army. `after` is the campaign once they are posted. */
export function Changes({ entries, after }: { entries: readonly LedgerEntry[]; after: Campaign }): ReactElement | null {
  const { viewer } = useOpenCampaign();
  const accounts = accountsOf(after);
  const moves = entries.flatMap(({ book, kind, from, to, amount }) => [
    { book, kind, account: from, amount: -amount },
    { book, kind, account: to, amount },
  ]);
  const known = moves.filter(({ account }) => {
    const holder = accounts.get(account)?.holder;
    return holder !== undefined && knowsRealm(viewer, holder);
  });
  if (known.length === 0) return null;
  const byAccount = [...groupBy(known, ({ account }) => account)];
  return (
    <table className="table campaign-changes">
      <thead>
        <tr>
          <th>Account</th>
          <th>For</th>
          <th className="figure">Change</th>
          <th className="figure">New total</th>
        </tr>
      </thead>
      <tbody>
        {byAccount.map(([account, own]) => {
          const book = own[0]?.book ?? 'crowns';
          const total = (some: typeof own): number =>
            shownAmount(
              unitOf(after),
              book,
              sum(some, ({ amount }) => amount),
            );
          return (
            <tr key={account}>
              <th scope="row">{accounts.get(account)?.title}</th>
              <td className="muted">
                {[...groupBy(own, ({ kind }) => kind)]
                  .map(
                    ([kind, some]) =>
                      `${KIND_NAMES[kind].toLowerCase()}${some.length < own.length ? ` ${makeSigned(total(some))}` : ''}`,
                  )
                  .join(', ')}
              </td>
              <td className="figure">
                {makeSigned(total(own))} {book === 'crowns' ? book : strengthUnit(unitOf(after), total(own))}
              </td>
              <td className="figure">
                {makeFigure(shownAmount(unitOf(after), book, after.balances[book][account] ?? 0))}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
