import { fail, ok, type Result } from '../../base/result';
import { plural } from '../../base/words';
import { raise } from './armies';
import { activePlayers, nameKey } from '../campaign';
import type { CampaignDraft } from '../draft';
import { crownsOf } from '../treasury/ledger';
import { setPlace, spareSpot, USUAL_PLACE } from '../map/map';
import { join, PLAIN_DBA_LIST, spareColour } from './realms';
import type { OpeningRow, EventOf } from '../event-schema';

function takeRow(draft: CampaignDraft, row: OpeningRow, opened: Map<string, number>): Result<unknown> {
  const { campaign } = draft;
  const realm = (): string | undefined =>
    activePlayers(campaign).find((one) => nameKey(one.realm) === nameKey(row.realm))?.id;
  if (!realm()) {
    const list = row.list ?? row.roster?.list ?? (campaign.game === 'DBA' ? PLAIN_DBA_LIST : null);
    const details = {
      name: row.player ?? '',
      realm: row.realm,
      colour: spareColour(campaign),
      charisma: row.charisma ?? 0,
      list,
      sameChoices: false,
    };
    const joined = join(draft, { details, crowns: 0 });
    if (!joined.ok) return joined;
  }
  const owner = realm() as string;
  // A spreadsheet often repeats a realm's treasury on each of its rows.
  if (row.crowns !== undefined && opened.get(owner) !== row.crowns) {
    if (opened.has(owner))
      return fail(`two treasuries are given for ${row.realm}, ${opened.get(owner)} and ${row.crowns}`);
    if (crownsOf(campaign, owner) !== 0)
      return fail(
        `there is already a treasury for ${row.realm}: leave the cell empty, or correct the treasury under Realms`,
      );
    if (row.crowns < 0 && !campaign.settings.allowDebt)
      return fail('the treasury is below 0: allow debt in the settings first');
    opened.set(owner, row.crowns);
    draft.disclose(`gives ${row.realm} an opening treasury.`);
    draft.post({
      book: 'crowns',
      kind: 'opening',
      from: 'opening',
      to: owner,
      amount: row.crowns,
      reason: 'Opening treasury',
    });
  }
  const place = (): string | undefined =>
    campaign.places.find(({ name }) => nameKey(name) === nameKey(row.place ?? ''))?.id;
  if (row.place && !place()) {
    const added = setPlace(draft, {
      details: { name: row.place, owner, ...USUAL_PLACE, ...(row.at ?? spareSpot(campaign)) },
    });
    if (!added.ok) return added;
  }
  if (row.army === undefined) return ok(owner);
  return raise(draft, {
    owner,
    name: row.army,
    place: place() ?? null,
    points: row.points,
    roster: row.roster,
    paid: false,
  });
}

/** Opening balances and armies, all or none. Realms and places that are new are added. */
export function moveIn(draft: CampaignDraft, { rows }: EventOf<'moveIn'>): Result<string> {
  const opened = new Map<string, number>();
  for (const row of rows) {
    const taken = takeRow(draft, row, opened);
    if (!taken.ok) return fail(`line ${row.line}: ${taken.reason}`);
  }
  return rows.length > 0 ? ok(`Adding ${plural(rows.length, 'row')} from a spreadsheet`) : fail('there are no rows');
}
