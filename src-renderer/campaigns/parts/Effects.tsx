import type { ReactElement } from 'react';
import { realmOf } from '@shared/campaign/campaign';
import type { Campaign } from '@shared/campaign/campaign-schema';
import type { LoggedRoll, News } from '@shared/campaign/history-schema';
import type { TypedDice } from '@shared/campaign/battles/aftermath-schema';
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
import { DIE_NAMES, typedRoll, type Die } from '@shared/base/dice';
import { fail, ok, type Result } from '@shared/base/result';
import { capitalise, listWords } from '@shared/base/words';
import { ParsedInput } from '../../ui/ParsedInput';
import { useOpenCampaign } from '../context';

export const sentence = (reason: string): string => `${capitalise(reason).replace(/\.$/, '')}.`;

export function NewsList({ news }: { news: readonly News[] }): ReactElement | null {
  const { campaign } = useOpenCampaign();
  if (news.length === 0) return null;
  return (
    <ul className="campaign-news">
      {news.map(({ text, to }, index) => (
        <li key={index}>
          {text} {to && <small className="muted">for {listWords(to.map((id) => realmOf(campaign, id)))} only</small>}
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
  const namesakes = groupBy(byAccount, ([account]) => accounts.get(account)?.name);
  const nameOf = (account: string): string => {
    const { name = '', holder = account } = accounts.get(account) ?? {};
    return holder !== account && namesakes.get(name)?.[1] ? `${name} (${realmOf(after, holder)})` : name;
  };
  return (
    <table className="table campaign-changes">
      <thead>
        <tr>
          <th>Account</th>
          <th>For</th>
          <th className="figure">Change</th>
          <th className="figure">Leaving</th>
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
              <th scope="row">{nameOf(account)}</th>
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

/** A blank leaves the roll to the app. The tenth face of a d10 is marked 0. */
function parseDie(die: Die, text: string): Result<number | undefined> {
  if (!text) return ok(undefined);
  if (!/^\d+$/.test(text)) return fail('A number');
  const roll = typedRoll(die, die === 'd10' && text === '0' ? 10 : Number(text));
  return roll.ok ? ok(roll.value.value) : fail(capitalise(roll.reason));
}

interface DiceProps {
  rolls: readonly LoggedRoll[];
  typed: TypedDice;
  blind?: boolean;
  onChange: (typed: TypedDice) => void;
}

/** The app's rolls, each of which a real die can be typed over. */
export function DiceFields({ rolls, typed, blind, onChange }: DiceProps): ReactElement | null {
  if (rolls.length === 0) return null;
  return (
    <fieldset className="campaign-dice">
      <legend>
        <strong>Dice.</strong>{' '}
        <span className="muted">
          {blind
            ? 'Type any that you roll yourselves. The app rolls the rest.'
            : 'The app’s rolls are in grey. Type over any that you roll yourselves.'}
        </span>
      </legend>
      {rolls.map(({ key, die, label, value }) => {
        const { [key]: own, ...others } = typed;
        return (
          <label key={key}>
            <ParsedInput
              inputMode="numeric"
              value={own?.toString() ?? ''}
              placeholder={own || blind ? '' : String(value)}
              parse={(text) => parseDie(die, text.trim())}
              onChange={(real) => onChange(real === undefined ? others : { ...others, [key]: real })}
            />
            <span>
              {label} <small className="muted">{DIE_NAMES[die]}</small>
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}
