import { fail, ok, type Result } from '../base/result';
import type { Filing } from './filing';
import { ITEM_KINDS, type ItemKind } from './kinds/all';
import { isBookkeeping, keyText, SET_ASIDE, type StoredRecord } from './records';
import { filingSchema } from './schemas';

/** An army, a campaign or the like, with all its records. Those of an unknown kind make one item, with no `type`. */
export interface Item {
  key: string;
  id: string;
  type?: ItemKind;
  records: StoredRecord[];
  /** Set if it could not be brought up to date. */
  stuck?: { format: number; fault: string };
}

function ownerOf([kind, id]: StoredRecord): Omit<Item, 'records'> {
  for (const type of ITEM_KINDS) {
    if ((kind === type.kind && id === (type.id ?? id)) || kind === type.summaryKind)
      return { key: `${type.kind}/${id}`, id, type };
    if (Object.hasOwn(type.parts ?? {}, kind)) {
      const [owner = ''] = id.split('/');
      return { key: `${type.kind}/${owner}`, id: owner, type };
    }
  }
  return { key: kind, id: kind };
}

export function itemsOf(records: readonly StoredRecord[]): Map<string, Item> {
  const items = new Map<string, Item>();
  for (const record of records) {
    if (isBookkeeping(record)) continue;
    const owner = ownerOf(record);
    const item = items.get(owner.key) ?? { ...owner, records: [] };
    items.set(item.key, item);
    item.records.push(record);
  }
  return items;
}

const valueOf = ({ records }: Item, kind: string | undefined): unknown => records.find(([own]) => own === kind)?.[2];
export const documentOf = (item: Item): unknown => valueOf(item, item.type?.kind);
export const summaryOf = (item: Item): unknown => valueOf(item, item.type?.summaryKind);

/** The records that cannot be made again from the others. */
export const contentOf = ({ type, records }: Item): StoredRecord[] =>
  records.filter(([kind]) => kind !== type?.summaryKind);

export const filingOf = (item: Item): Filing => filingSchema.safeParse(summaryOf(item)).data ?? { updatedAt: 0 };

export const nounOf = ({ type }: Item): string => type?.noun ?? 'other records';

export const nameIn = (value: unknown): string | undefined =>
  value && typeof value === 'object' && 'name' in value && typeof value.name === 'string' ? value.name : undefined;

export function nameOf(item: Item): string {
  if (!item.type) return item.key === SET_ASIDE ? 'Damaged items that were set aside' : `Records of “${item.key}”`;
  return item.type.name || nameIn(summaryOf(item)) || nameIn(documentOf(item)) || 'Unnamed';
}

export const asOtherVersion = (name: string): string => `${name} (other version)`.trimStart();

/** What is wrong with an item, if anything is. */
export function faultOf(item: Item): string | undefined {
  const { type, stuck } = item;
  if (!type || stuck) return stuck?.fault;
  const document = documentOf(item);
  if (document === undefined) return 'its main record is missing';
  for (const [kind, , value] of contentOf(item)) {
    const issue = (type.parts?.[kind] ?? type.schema).safeParse(value).error?.issues[0];
    if (issue) return `${[kind, ...issue.path].join('.')}: ${issue.message}`;
  }
  const held = new Set(item.records.map(keyText));
  const lost = type.needs?.(document).find((key) => !held.has(keyText(key)));
  if (lost) return `${keyText(lost)} is missing`;
  return type.summaryKind && (document as { id: string }).id !== item.id ? 'it is filed under the wrong id' : undefined;
}

/** A sound item's records, with its summary made afresh. */
export function rebuild(item: Item, filing = filingOf(item)): Result<StoredRecord[]> {
  const fault = faultOf(item);
  if (fault) return fail(fault);
  const { type } = item;
  if (!type?.summaryKind || !type.summarise) return ok(item.records);
  try {
    const summary = type.summarise(documentOf(item));
    const name = filing.otherVersion ? asOtherVersion(summary.name) : summary.name;
    return ok([...contentOf(item), [type.summaryKind, item.id, { ...summary, name, ...filing }]]);
  } catch (error) {
    // Every field can be in order and the whole still make no sense to the rules.
    return fail((error as Error).message);
  }
}
