import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { MAX_COUNT, noCounts } from '../../army/army';
import { sum } from '../../base/arrays';
import { fail, ok, type Result } from '../../base/result';
import { parseClass } from '../../troops/parse-class';
import { ROLE_NAMES, TYPE_NAMES, WORKS_FEATURES, type Troop } from '../../troops/troop';
import { capitalise } from '../../base/words';
import { ALD_COMMENT, ALD_WORKS } from './ald-codes';
import { doubt, type Draft, type DraftLine, type GivenPart } from '../roster/draft';

type Attributes = Record<string, unknown>;

const ADJUSTMENT = /^(?:(ch|mtd)?(gen[12]?|ally)?|(rr))$/;
const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  htmlEntities: true,
  removeNSPrefix: true,
  transformTagName: (name) => name.toLowerCase(),
  transformAttributeName: (name) => name.toLowerCase(),
});

const textOf = (from: Attributes, key: string): string => (typeof from[key] === 'string' ? from[key].trim() : '');
const childrenOf = (from: Attributes, key: string): Attributes[] =>
  [from[key]].flat().filter((child): child is Attributes => typeof child === 'object' && child !== null);

/** A row's description is only a name: its adjustment alone says who is a general, or rides. */
function rowLine(row: Attributes): DraftLine {
  const [description, drill, type, grade, quantity] = ['description', 'drill', 'type', 'grade', 'quantity'].map((key) =>
    textOf(row, key),
  ) as [string, string, string, string, string];
  const adjustment = textOf(row, 'adjustment').toLowerCase();
  const written = /^fort/i.test(drill) ? type : `${drill} ${type}${grade && `(${grade})`}`.trim();
  const shares = noCounts().map((_, command) => textOf(row, `cmdqty${command}`) || '0');
  const cells = [description, `${written} ${adjustment}`.trim(), quantity || '0', ...shares];
  const line = (part: GivenPart): DraftLine => ({ cells, given: [part] });
  const refuse = (reason: string): DraftLine => line(doubt(cells.slice(0, 3).join(' '), reason));

  const bad = [quantity || '0', ...shares].find((count) => !/^\d+$/.test(count) || Number(count) > MAX_COUNT);
  if (bad !== undefined) return refuse(`“${bad}” is not a count from 0 to ${MAX_COUNT}`);
  const places = shares.map(Number);
  const [count, shared] = [Number(quantity), sum(places, (held) => held)];
  if (count + shared === 0) return line({ kind: 'layout', what: 'none taken' });
  if (shared > count)
    return refuse(`its commands hold ${shared}, but its quantity is ${count}: correct one or the other`);
  const troop = parseClass(written);
  if (!troop.ok) return refuse(troop.reason);
  const works = WORKS_FEATURES.find((feature) => ALD_WORKS[feature] === adjustment.replace('bua', 'camp'));
  const [known, mount, general, rearRank] = ADJUSTMENT.exec(adjustment) ?? [];
  if (known === undefined && !works) return refuse(`“${adjustment}” is not one of Army List Designer’s adjustments`);
  const extra: Partial<Troop> = works
    ? { works }
    : mount === 'ch'
      ? { chariots: true }
      : mount
        ? { mounted: true }
        : {};
  const role = general === undefined ? undefined : general === 'ally' ? 'ally' : 'sub';
  const name = description || (role ? ROLE_NAMES[role] : capitalise(TYPE_NAMES[troop.value.type]));
  const troops = { troop: { ...troop.value, ...extra }, role, name, count, places } as const;
  // That the first general is the C-in-C is the format's own rule, and needs no remark.
  return line({
    kind: 'troops',
    troops: { ...troops, remark: '', stated: [], rearRank: !!rearRank, plainGeneral: role === 'sub' },
  });
}

/** Army List Designer's XML, as a table with a column for each command, so that a row is mended like any other. */
export function parseAld(xml: string): Result<Draft> {
  if (/<!ENTITY/i.test(xml)) return fail('it defines XML entities, which Army List Designer never does');
  const valid = XMLValidator.validate(xml);
  if (valid !== true)
    return fail(`it is damaged XML, at line ${valid.err.line}: ${valid.err.msg.replace(/\s+/g, ' ').slice(0, 200)}`);
  let army: Attributes | undefined;
  try {
    [army] = childrenOf(parser.parse(xml) as Attributes, 'army');
  } catch (error) {
    return fail(`it is damaged XML (${(error as Error).message})`);
  }
  if (!army) return fail('it is XML, but not an army saved by Army List Designer');
  const rules = textOf(army, 'rules');
  if (rules && rules.toUpperCase() !== 'DBM') return fail(`it is an army for ${rules}, not DBM`);
  const name = textOf(army, 'name');
  const fields = [
    ['Book', textOf(army, 'book').replace(/:.*/, '')],
    ['Date', textOf(army, 'year')],
    ['Prices', textOf(army, 'version')],
  ];
  const comments = [...xml.matchAll(new RegExp(`<!-- ${ALD_COMMENT}([\\w ]{1,20}): (\\w{1,20}) -->`, 'g'))].map(
    (found) => found.slice(1),
  );
  return ok([
    ...(name ? [{ cells: ['Army', name], given: [{ kind: 'facts', facts: { name } } as const] }] : []),
    ...[...fields, ...comments].filter(([, value]) => value).map((cells) => ({ cells })),
    { cells: ['Troops', 'Class', 'Number', ...noCounts().map((_, command) => `Command ${command + 1}`)] },
    ...childrenOf(army, 'rows')
      .flatMap((rows) => childrenOf(rows, 'row'))
      .map(rowLine),
  ]);
}
