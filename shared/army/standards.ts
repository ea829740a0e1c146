import { sameName } from '../base/words';
import type { DbmArmy } from './army';
import type { ArmyVariant } from './army-variant';
import type { Roster, RosterRow } from './roster-types';

export type Standard = DbmArmy['standards'][number];
export type StandardKind = Standard['kind'];

export const STANDARD_NAMES: Record<StandardKind, string> = {
  army: 'Army standard',
  personal: 'Personal standard',
  sacred: 'Sacred standard',
};
/** In paces. */
export const STANDARD_REACH: Record<StandardKind, number> = { army: 600, personal: 600, sacred: 1200 };

export const standardName = ({ kind, name }: Standard): string =>
  name.trim() ? `${name.trim()} (${STANDARD_NAMES[kind].toLowerCase()})` : STANDARD_NAMES[kind];

/** The key in `faiths` for the army as a whole. */
export const ARMY_FAITH = 'army';

/** A row's own faith, or else its contingent's, or else the army's. */
const faithOf = ({ faiths }: DbmArmy, { id, offer }: RosterRow): string =>
  [id, offer?.contingent?.id ?? ARMY_FAITH, ARMY_FAITH].map((key) => faiths[key]?.trim()).find(Boolean) ?? '';

/** A sacred standard does nothing for troops of another religion or sect. */
export const inspires = (army: DbmArmy, standard: Standard, row: RosterRow): boolean =>
  standard.kind !== 'sacred' || sameName(faithOf(army, row), standard.faith.trim() || (army.faiths[ARMY_FAITH] ?? ''));

export const commandOf = (army: DbmArmy, { command }: Standard): number => (army.scale === 'condensed' ? 0 : command);

export const bearerOf = ({ army, rows }: Roster, standard: Standard): RosterRow | undefined =>
  rows.find(({ id, counts }) => id === standard.row && (counts[commandOf(army, standard)] ?? 0) > 0);

export const standardsForSale: ArmyVariant = {
  id: 'standards',
  title: 'Standards',
  summary: 'Army, personal and sacred standards, bought in the army builder, steady the troops within their reach.',
  extras: (army, table) =>
    army.standards.map((standard) => ({
      id: standard.id,
      name: standardName(standard),
      command: commandOf(army, standard),
      ap: table.adjustment(standard.kind === 'sacred' ? 'sacredStandard' : 'armyStandard'),
    })),
  checkArmy: (roster, on) =>
    roster.army.standards
      .filter((standard) => on && !bearerOf(roster, standard))
      .map((standard) => ({
        severity: 'error',
        rule: 'V3',
        message: `${standardName(standard)} has no element to carry it`,
        place: standard.id,
      })),
};
