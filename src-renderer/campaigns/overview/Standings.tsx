import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { capitalise } from '@shared/base/words';
import { realmOf } from '@shared/campaign/campaign';
import { OFFICES } from '@shared/campaign/constants';
import { knowsRealm } from '@shared/campaign/map/sight';
import { publicMeasure, standings, victoryLine, type Standing } from '@shared/campaign/reports/standings';
import { inForce, uses } from '@shared/campaign/rules/switches';
import { makeFigure, strengthUnit, unitOf } from '@shared/campaign/treasury/ledger';
import { useOpenCampaign } from '../context';
import { Panel, Realm } from '../parts/Panel';

export function Standings(): ReactElement {
  const { campaign, viewer, path } = useOpenCampaign();
  const rows = standings(campaign, viewer ? publicMeasure(campaign) : campaign.settings.measure);
  const secret = ({ player }: Standing, figure: number): string =>
    knowsRealm(viewer, player.id) ? makeFigure(figure) : 'secret';
  const columns: [head: string, shown: boolean, cell: (row: Standing) => string | number][] = [
    ['Places', true, ({ places }) => places],
    ['Crowns', uses(campaign, 'crowns'), (row) => secret(row, row.crowns)],
    [capitalise(strengthUnit(unitOf(campaign))), true, (row) => secret(row, row.strength)],
    ['Won', true, ({ player }) => player.victories],
    ['Prestige', true, ({ player }) => makeFigure(player.prestige)],
    ['Score', inForce(campaign, 'prestige'), ({ prestige }) => makeFigure(prestige)],
  ];
  const shown = columns.filter(([, used]) => used);
  return (
    <Panel title="Standings">
      <table className="table">
        <thead>
          <tr>
            <th className="figure">No.</th>
            <th>Realm</th>
            {shown.map(([head]) => (
              <th key={head} className="figure">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => {
            const { rank, player } = row;
            return (
              <tr key={player.id}>
                <td className="figure muted">{rank}</td>
                <th scope="row">
                  <Link href={path('realms', player.id)} className="campaign-link">
                    <Realm id={player.id} />
                  </Link>{' '}
                  <small className="muted">
                    {[
                      player.name,
                      player.overlord && `tributary of ${realmOf(campaign, player.overlord)}`,
                      ...OFFICES.filter(
                        (office) => uses(campaign, 'offices') && campaign.offices[office] === player.id,
                      ),
                    ]
                      .filter(Boolean)
                      .join(', ')}
                  </small>
                </th>
                {shown.map(([head, , cell]) => (
                  <td key={head} className="figure">
                    {cell(row)}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
      <p className="muted">
        {campaign.settings.goal} {victoryLine(campaign)}
        {inForce(campaign, 'prestige') &&
          ' The score is what a realm’s prestige would be if the campaign ended now, with its places counted.'}
      </p>
    </Panel>
  );
}
