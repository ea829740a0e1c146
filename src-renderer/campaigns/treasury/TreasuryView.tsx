import { useMemo, useState, type ReactElement } from 'react';
import { activePlayers } from '@shared/campaign/campaign';
import { crownsOf, loansOf, makeFigure, makeLoan, makeSigned, netOf } from '@shared/campaign/treasury/ledger';
import { PAYMENTS, type EntryKind } from '@shared/campaign/constants';
import { forecast } from '@shared/campaign/orders/orders';
import { knowsRealm } from '@shared/campaign/map/sight';
import { EmptyState } from '../../ui/EmptyState';
import { Segmented } from '../../ui/fields';
import { useOpenCampaign } from '../context';
import { Panel, Realm } from '../parts/Panel';
import { Charts } from './Charts';
import { Ledger } from './Ledger';
import { uses } from '@shared/campaign/rules/switches';

const COLUMNS: [string, readonly EntryKind[]][] = [
  ['Income', ['income']],
  ['Upkeep', ['upkeep']],
  ['Payments', PAYMENTS],
  ['Recruiting', ['recruiting']],
];

function Forecast(): ReactElement {
  const { campaign, viewer } = useOpenCampaign();
  const { entries, after } = useMemo(() => forecast(campaign, viewer), [campaign, viewer]);
  const loans = loansOf(campaign).filter(
    ({ lender, borrower }) => knowsRealm(viewer, lender) || knowsRealm(viewer, borrower),
  );
  if (campaign.players.length === 0)
    return (
      <EmptyState title="Nothing to forecast">
        Add the players under Realms. You will then see what each will have when the turn ends.
      </EmptyState>
    );
  return (
    <>
      <Panel title={`When turn ${campaign.turn} ends`}>
        <table className="table">
          <thead>
            <tr>
              <th>Realm</th>
              {['Now', ...COLUMNS.map(([head]) => head), 'Then'].map((head) => (
                <th key={head} className="figure">
                  {head}
                </th>
              ))}
              <th>
                <span className="hidden-label">Warning</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {activePlayers(campaign)
              .filter(({ id }) => knowsRealm(viewer, id))
              .map(({ id }) => (
                <tr key={id}>
                  <th scope="row">
                    <Realm id={id} />
                  </th>
                  <td className="figure">{makeFigure(crownsOf(campaign, id))}</td>
                  {COLUMNS.map(([head, kinds]) => (
                    <td key={head} className="figure">
                      {netOf(entries, id, kinds) !== 0 && makeSigned(netOf(entries, id, kinds))}
                    </td>
                  ))}
                  <td className="figure">
                    <strong>{makeFigure(crownsOf(after, id))}</strong>
                  </td>
                  <td className="bad">
                    {crownsOf(after, id) < 0
                      ? 'In debt'
                      : after.armies.some(({ owner, unpaid }) => owner === id && unpaid) && 'Cannot pay its armies'}
                  </td>
                </tr>
              ))}
          </tbody>
        </table>
        <p className="muted">All figures are in crowns, and count the orders that are in so far.</p>
      </Panel>
      <Panel title="Loans outstanding">
        {loans.length === 0 && (
          <p className="muted">There are no loans. A realm can lend by giving an order, or with Pay under Realms.</p>
        )}
        {loans.map((loan) => (
          <p key={loan.lender + loan.borrower}>{makeLoan(campaign, loan)}</p>
        ))}
      </Panel>
    </>
  );
}

const PAGES = [
  ['ledger', 'Ledger'],
  ['forecast', 'Forecast and loans'],
  ['charts', 'Charts'],
] as const;

export function TreasuryView(): ReactElement {
  const { campaign, subject } = useOpenCampaign();
  const [page, setPage] = useState<(typeof PAGES)[number][0]>('ledger');
  return (
    <div className={page === 'forecast' ? 'page-body stack campaign-narrow' : 'page-body stack'}>
      <div className="row">
        <Segmented
          bare
          label="Page"
          value={page}
          options={PAGES.filter(([one]) => one !== 'forecast' || uses(campaign, 'crowns'))}
          onChange={setPage}
        />
        {!uses(campaign, 'crowns') && (
          <p className="muted">This campaign has no money, so only the armies’ gains and losses are listed.</p>
        )}
      </div>
      {page === 'ledger' ? <Ledger key={subject} /> : page === 'forecast' ? <Forecast /> : <Charts />}
    </div>
  );
}
