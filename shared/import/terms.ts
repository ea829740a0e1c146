import { USUAL_AP, type Army, type DbaArmy, type DbmArmy } from '../army/army';
import { ARMY_VARIANTS } from '../army/army-variants';
import { isAlliedTwelve, twelvesOf } from '../army/big-battle';
import { toCheck } from '../army/check-list';
import type { Finding } from '../army/finding';
import { fitDbaList, followDbaList } from '../army/follow-dba-list';
import { fitAroundAllies, holdAllies } from '../army/hold-dba-allies';
import { isOn } from '../army/house-rules';
import { hasListPrice } from '../army/list-price';
import { underList } from '../army/list-update';
import type { ArmySetup, NamedList } from '../army/new-army';
import { rosterOf } from '../army/roster';
import { unique } from '../base/arrays';
import { listWords } from '../base/words';
import { makeHalves } from '../troops/halves';
import { usualFigure, type PriceChanges } from '../troops/price-table';

/** What a tournament, a flag or the preview says in place of the entry. */
export interface Terms extends Pick<
  ArmySetup,
  'name' | 'player' | 'year' | 'apLimit' | 'edition' | 'scale' | 'choices'
> {
  /** The list to hold the army to, then any that its allies may come from. */
  lists?: readonly NamedList[];
}

export interface ArmyOnTerms<T extends Army = Army> {
  army: T;
  /** What holding it to the terms brought to light. */
  findings: Finding[];
  /** The allies of a DBA army whose lists were not among the terms'. */
  unlisted?: string[];
}

export const given = <T extends object>(values: T): Partial<T> =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<T>;

export const rosterNote = (message: string): Finding => ({ ...toCheck(message), rule: 'roster' });

/** A list that does not offer the elements would put others in their place, so the army then stays as it was sent. */
function underDbaList(army: DbaArmy, list: NamedList): ArmyOnTerms {
  const own = twelvesOf(army).filter((_, twelve) => !isAlliedTwelve(army, twelve));
  if (own.every((twelve) => fitDbaList(twelve, list).whole)) return { army: followDbaList(army, list), findings: [] };
  const fitted = fitAroundAllies(army, list);
  if (fitted) return { army: fitted, findings: [] };
  const lent = army.big
    ? '. If one command has elements of another’s twelve, end their lines with words such as “(from Command 2)”'
    : '';
  const message = `Its elements are not a choice that the list ${list.name} offers${lent}`;
  return { army, findings: [{ severity: 'error', rule: 'list', message }] };
}

function underDbaLists(sent: DbaArmy, own: NamedList, others: readonly NamedList[]): ArmyOnTerms {
  const allies = holdAllies(sent, others);
  const { army, findings } = underDbaList(allies.army, own);
  return { army, findings: [...findings, ...allies.findings], unlisted: allies.unlisted };
}

/** The troops stay as they are: a check at the other scale must not mend the army. */
export function onTerms(sent: Army, { lists = [], name, player, year, ...terms }: Terms): ArmyOnTerms {
  const [own, ...allies] = lists;
  const army: Army = { ...sent, ...given({ name, player, year }) };
  if (army.game === 'DBA') return own ? underDbaLists(army, own, allies) : { army, findings: [] };
  const { scale = army.scale } = terms;
  const set = { ...army, ...(scale !== army.scale && { apLimit: USUAL_AP[scale] }), ...given(terms) };
  return { army: own ? underList(set, own, allies, terms.choices === undefined) : set, findings: [] };
}

/** Puts the organiser's prices in place of an army file's own. Only figures that neither those nor the table have are kept. */
export function atPrices(sent: DbmArmy, prices: PriceChanges, ownList: boolean): ArmyOnTerms<DbmArmy> {
  const unpriced = Object.entries(sent.prices).filter(
    ([key]) => (prices[key] ?? usualFigure(prices, key)) === undefined,
  );
  const army = { ...sent, prices: { ...Object.fromEntries(unpriced), ...prices } };
  const [own, now] = [rosterOf(sent), rosterOf(army)];
  const houseRules = ARMY_VARIANTS.filter(({ id }) => isOn(army.houseRules, id)).map(({ title }) => `“${title}”`);
  const listPriced = now.rows.filter((row) => hasListPrice(row, now)).map(({ name }) => name);
  const notes = [
    own.totals.ap !== now.totals.ap &&
      `The file has prices of its own, which were not used: at those it would cost ${makeHalves(own.totals.ap)} AP`,
    unpriced.some(([key]) => now.changedFigures.includes(key)) &&
      'Some of its troops have no price in the table, so the player’s own figures were used',
    ownList &&
      listPriced.length > 0 &&
      `Its own copy of its list, and not the table, prices ${listWords(unique(listPriced), 'and')}`,
    houseRules.length > 0 && `It was built with house rules switched on: ${listWords(houseRules, 'and')}`,
  ];
  return { army, findings: notes.flatMap((note) => (note ? rosterNote(note) : [])) };
}
