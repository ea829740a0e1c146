import type { ArmyRow } from '@shared/army/army';
import { rowFor, type RowSource } from '@shared/army/edit';
import { faultsIn } from '@shared/army/finding';
import type { Review } from '@shared/army/review';
import type { Extra } from '@shared/army/roster';
import { holds } from '@shared/lists/model/condition';
import { total } from '@shared/lists/resolve/constraint';
import type { Contingent } from '@shared/lists/resolve/contingent';
import { lineRemarks } from '@shared/lists/shelf/describe-line';
import { makeLimit } from '@shared/lists/model/limit';
import type { ResolvedLine } from '@shared/lists/resolve/resolved-line';
import { isLocked } from '@shared/solver/locks';
import { isBaggage, makeKind, rearAt } from '@shared/troops/element';
import { makeHalves } from '@shared/troops/halves';
import { countedAs } from '@shared/troops/price';
import { ROLE_NAMES } from '@shared/troops/troop';
import { fastBows } from '@shared/army/fast-bows';
import { isOn } from '@shared/army/house-rules';
import { capitalise, sameName } from '@shared/base/words';
import { conditionHeading } from '../../shelf/condition-heading';

/** The cells that a list line's rows share. */
export interface LineCells {
  id: string;
  rows: number;
  limit: string;
  /** The list's own figures, where scale or alliance has changed them. */
  listLimit?: string;
  taken: number;
}

export interface TroopsRow {
  kind: 'troops';
  source: RowSource;
  name: string;
  /** Says what a change is, or what the line allows. */
  remark?: string;
  /** For screen readers, which meet a cell without its neighbours. */
  label: string;
  troops: string;
  price: string;
  counts: number[];
  /** Those in no command, which have no cell. */
  unassigned?: number;
  ap: string;
  /** The command that a jump to the row lands in. */
  home?: number;
  pairs: boolean;
  change: boolean;
  /** On a line's first row only. */
  line?: LineCells;
  faulty: boolean;
  freehand: boolean;
  locked: boolean;
}

export type GridRow =
  | TroopsRow
  /** `closed` names the lines under a condition that the army does not meet. */
  | { kind: 'heading'; text: string; closed: string[] }
  | { kind: 'contingent'; contingent: Contingent; used: boolean; faulty: boolean }
  | { kind: 'extra'; extra: Extra };

/**
 * Lays a review out as the grid's rows: the list's lines in order, then allies, then anything else the army has.
 * The contingents in `kept` stay open while they are empty.
 */
export function gridRows(review: Review, kept: readonly string[]): GridRow[] {
  const { army, resolved, counts, findings, priceOf } = review;
  const faulty = new Set(faultsIn(findings).map(({ place }) => place));
  const stored = new Map(army.rows.map((row) => [row.id, row]));
  const offersFastBows = isOn(army.houseRules, fastBows.id);

  const troopsRow = (source: RowSource, more: Partial<TroopsRow> = {}): TroopsRow => {
    const price = priceOf(source);
    const taken = counts.get(source.id) ?? 0;
    const troops = makeKind(countedAs(source, army.edition, army.scale));
    return {
      kind: 'troops',
      source,
      name: source.name,
      label: `${source.name}, ${troops}`,
      troops,
      price: price.missing.length > 0 ? '?' : makeHalves(price.ap),
      counts: army.scale === 'condensed' ? [taken] : (stored.get(source.id)?.counts ?? [0, 0, 0, 0]),
      unassigned: review.rows.find(({ id }) => id === source.id)?.unassigned,
      ap: taken > 0 ? makeHalves(price.ap * taken) : '',
      pairs: rearAt(source, army.scale) !== undefined,
      change: false,
      faulty: faulty.has(source.id) || faulty.has(source.line ?? ''),
      freehand: false,
      locked: isLocked(army, source.id),
      ...more,
    };
  };

  const lineRows = (line: ResolvedLine, contingent?: Contingent): GridRow[] => {
    const { id, name, source } = line;
    const limit = makeLimit(line.limit);
    const swap = (option: ResolvedLine['options'][number]): boolean =>
      [option, ...option.from].some(({ guise }) => guise === 'fastBows');
    const options = line.options.filter(
      (option) => counts.has(option.id) || (!option.supersededBy && (offersFastBows || !swap(option))),
    );
    const listLimit = source.kind === 'ally' ? limit : makeLimit(source.limit);
    const scaled =
      listLimit !== limit || (army.scale === 'condensed' && source.kind !== 'ally' && source.limit.kind === 'count');
    const cells: LineCells = {
      id,
      rows: options.length,
      limit,
      taken: total(line.counted, counts),
      ...(scaled && { listLimit }),
    };
    const change = source.kind === 'change' || source.kind === 'mount';
    const home = review.commands.find(({ rows }) =>
      rows.some(({ offer }) => offer && offer.contingent === contingent),
    )?.index;
    return options.map((option, index) => {
      const row = rowFor({ option, line });
      const label = `${contingent ? `${contingent.name}, ` : ''}${row.name}, ${makeKind(row)}`;
      // A change that touches one line is named for what it does; one that touches several, for each of them.
      const alike = options.every((other) => other.name === option.name);
      const shown = options[index - 1]?.name === option.name ? '' : change && alike ? name : row.name;
      const remark = [change && !alike && name, ...lineRemarks(source)].filter(Boolean).join('; ');
      return troopsRow(row, { change, label, home, name: shown, ...(index === 0 && { line: cells, remark }) });
    });
  };

  const rows: GridRow[] = [];
  let heading = { text: conditionHeading(), closed: [] as string[] };
  for (const line of resolved?.lines ?? []) {
    const { condition } = line.source;
    const unmet = !holds(condition, army);
    const own = line.closed ? [] : lineRows(line);
    const text = conditionHeading(condition);
    if ((unmet || own.length > 0) && text !== heading.text) {
      heading = { text, closed: [] };
      rows.push({ kind: 'heading', ...heading });
    }
    if (unmet) heading.closed.push(line.name);
    rows.push(...own);
  }
  for (const contingent of resolved?.contingents ?? []) {
    const used = kept.includes(contingent.id) || review.rows.some(({ offer }) => offer?.contingent === contingent);
    rows.push({ kind: 'contingent', contingent, used, faulty: faulty.has(contingent.id) });
    if (used) rows.push(...contingent.lines.flatMap((line) => lineRows(line, contingent)));
  }

  const others = army.rows.filter(({ id }) => !resolved?.offers.has(id));
  const text = others.every(isBaggage) ? 'Baggage' : 'Not offered by the list';
  if (resolved && others.length > 0) rows.push({ kind: 'heading', text, closed: [] });
  const otherRow = (row: ArmyRow): TroopsRow =>
    troopsRow(row, {
      freehand: row.line === undefined,
      remark: row.role && !sameName(row.name, ROLE_NAMES[row.role]) ? capitalise(ROLE_NAMES[row.role]) : undefined,
      line: { id: row.id, rows: 1, limit: '', taken: (counts.get(row.id) ?? 0) * (rearAt(row, army.scale) ? 2 : 1) },
    });
  rows.push(...others.map(otherRow));
  if (review.extras.length > 0) rows.push({ kind: 'heading', text: 'Standards', closed: [] });
  return [...rows, ...review.extras.map((extra) => ({ kind: 'extra' as const, extra }))];
}
