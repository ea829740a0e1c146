import { useMemo, useState, type ReactElement } from 'react';
import { strengthUnit, unitOf } from '@shared/campaign/treasury/ledger';
import type { Book } from '@shared/campaign/constants';
import { balances } from '@shared/campaign/treasury/balances';
import { knowsRealm } from '@shared/campaign/map/sight';
import { Select } from '../../ui/fields';
import { useOpenCampaign, useLogs } from '../context';
import { realmOptions } from '../parts/fields';
import { Panel } from '../parts/Panel';
import { LineChart } from './LineChart';
import { uses } from '@shared/campaign/rules/switches';

function Chart({ title, book, only }: { title: string; book: Book; only: string }): ReactElement {
  const { campaign, viewer } = useOpenCampaign();
  const logs = useLogs();
  const all = useMemo(() => logs && balances(campaign, logs, book), [campaign, logs, book]);
  const series = campaign.players.flatMap(({ id, realm: name, colour }) => {
    const own = knowsRealm(viewer, id) && (!only || id === only) && all?.get(id);
    return own ? [{ name, colour, readings: own }] : [];
  });
  return (
    <Panel title={title}>
      {series.length > 0 ? (
        <LineChart label={`${title}, turn by turn`} series={series} />
      ) : (
        <p className="muted">
          {all ? 'Nothing to draw yet. Add players and armies under Realms.' : 'Reading the ledger…'}
        </p>
      )}
    </Panel>
  );
}

export function Charts(): ReactElement {
  const { campaign, viewer } = useOpenCampaign();
  const [only, setOnly] = useState('');
  return (
    <>
      {!viewer && (
        <div className="row">
          <Select
            label="Show"
            value={only}
            options={[['', 'Every realm'], ...realmOptions(campaign)]}
            onChange={setOnly}
          />
        </div>
      )}
      <div className="campaign-columns">
        {uses(campaign, 'crowns') && <Chart title="Treasury in crowns" book="crowns" only={only} />}
        <Chart title={`Strength in ${strengthUnit(unitOf(campaign))}`} book="points" only={only} />
      </div>
    </>
  );
}
