import { MAX_COUNT } from '../../army/army';
import { capitalise } from '../../base/words';
import type { ElementKind } from '../../troops/element';
import { parseHalves, type Halves } from '../../troops/halves';
import { possibleClasses } from '../../troops/parse-class';
import { oneOf, textOf } from '../../troops/tokens/token';
import { countsAsElement, makeClass, makeTroop, ROLE_NAMES, TYPE_NAMES } from '../../troops/troop';
import { COUNTED, countChoice, LEFT_OUT, NO_GENERAL, Question } from './answers';
import type { Troops } from './draft';
import { countPairs, isPriced, takeCount, takeFigures } from './find-count';
import { askOfTitle, takeGeneral, withGeneral } from './generals';
import { settleClass, settleRear, takeExtras, takeRanks, withExtra } from './read-kind';
import { isStrange, isStrangeName, leadsAsRemark, markOfDoubt, takeName } from './remarks';
import { hasKey, isCount, nameIn, type Term } from './terms';
import type { Row } from './written-troops';

/** "(list price 7+3)", as the exports write a price that the table would not give. */
function takeListPrice(row: Row): (Halves | undefined)[] {
  const price = row.asides.find((aside) => hasKey(aside, 'listPrice')) ?? [];
  const figures = price.slice(
    price.findIndex(({ key }) => key === 'listPrice'),
    -1,
  );
  return row.take(figures) ? textOf(figures.slice(1)).split('+').map(parseHalves) : [];
}

const leadsMark = oneOf('of them which are is in with of_which');

/** The 2 of "12 Irr Wb(F) (2 mounted)", where it is not all of them. */
function marksOnlySome({ terms, classAt }: Row, count: number): boolean {
  return terms.some(({ key }, at) => {
    if (at < classAt || (key !== 'chariots' && key !== 'mounted' && key !== 'rear')) return false;
    const some = terms.slice(0, at).findLast((term) => !leadsMark(term));
    return isCount(some)
      ? some.value < count
      : some?.kind === 'fraction' || some?.key === 'some' || some?.word === 'one';
  });
}

const usualName = ({ role, troop }: ElementKind): string =>
  role ? ROLE_NAMES[role] : capitalise(TYPE_NAMES[troop.type]);

/** Reads one row of troops, or throws a `Question`. Every term goes into its class, count, figures, name or remark. */
export function readTroops(row: Row): Troops[] {
  const { written, signs } = row;
  const front = (row.classes[0] as Term<'class'>).troop;
  const askIfTaken = (reason: string): unknown =>
    front.type === 'Bge' ||
    row.ask(
      `${reason}, so they may not be part of the army: count them, or leave them out`,
      [COUNTED, LEFT_OUT],
      (id) => id,
    );
  const ranks = takeRanks(row);
  const [frontPrice, rearPrice] = takeListPrice(row);
  const titled = takeGeneral(row);
  const general = row.chose(NO_GENERAL) ? undefined : titled;
  const role = general?.stands ? undefined : general?.role;
  const { marked, hinted } = takeExtras(row, front);
  const kinds = possibleClasses(front).flatMap((troop) => {
    const kind = withExtra({ troop, role, rear: ranks.rear && { troop: { ...troop, ...ranks.rear } } }, marked);
    return hinted ? [kind, withExtra(kind, hinted)] : kind;
  });

  const mark = markOfDoubt(row);
  if ((written.count ?? row.terms.find(isCount))?.value !== 0) {
    if (mark) askIfTaken(`these troops are marked “${mark.text}”`);
    if (written.setApart) askIfTaken('these troops are in brackets or set apart');
    if (written.untaken) askIfTaken('these troops are under a heading such as “Not taken”');
  }
  const found = written.count ? { order: undefined, ...written.count } : takeCount(row, kinds);
  const count =
    found?.value ?? (general ? 1 : row.ask('it has no count: write how many elements there are', [1], countChoice));
  const rearCount = found?.rear ?? ranks.rearCount;
  if (count === 0) return [];
  if (count > MAX_COUNT) throw new Question(`a count may be ${MAX_COUNT} at most`);
  if (marksOnlySome(row, count))
    throw new Question('only some of them are mounted, in chariots or a rear rank: give those a line of their own');
  if (!titled) askOfTitle(row, count);
  row.takeKey('limit');
  const stated = [...(written.figures ?? []), ...takeFigures(row)];
  const priced = (kind: ElementKind): boolean => isPriced([kind], count, stated);
  const order = general ? undefined : found?.order;
  if (order === 'named' && leadsAsRemark(row) && !kinds.some(priced))
    askIfTaken('this reads like a remark about some troops');

  const troop = settleClass(row, front, (each) => priced({ troop: each, role }));
  const rear = settleRear(row, troop, ranks, rearCount !== undefined);
  const plain = withExtra({ troop, role, ...(rear && { rear }) }, marked);
  const kind = hinted && (priced(withExtra(plain, hinted)) || !priced(plain)) ? withExtra(plain, hinted) : plain;
  if (frontPrice !== undefined) kind.printed = { ap: frontPrice, role };
  if (kind.rear && rearPrice !== undefined) kind.rear.printed = rearPrice;
  const many = rear ? countPairs(row, { value: count, rear: rearCount }, kind, stated) : count;
  const places = written.places?.map((held) => (held * many) / count);
  if (places?.some((held) => !Number.isInteger(held)))
    throw new Question('a double base is split between commands: give each command an even number of these elements');

  const { name, remarks } = takeName(row);
  // A general is surely taken, and so are the troops that a form both counts and pays for.
  const sure = titled || !countsAsElement(troop.type) || (written.count && priced(kind));
  const follows = ([first]: readonly Term[]): boolean => !!first && first.from > (row.classes[0] as Term).from;
  const words = [...(name === row.label ? [] : [name]), ...remarks];
  const strange =
    !sure &&
    words.find((phrase) => (follows(phrase) ? isStrange(phrase) : phrase === name && isStrangeName(row, name)));
  if (strange) askIfTaken(`“${textOf(strange)}” may be a remark on these troops and not their name`);
  const remark = [
    ...row.assumed,
    ...(!front.drill && troop.drill && stated.length > 0 ? [`taken as ${makeClass(troop)}`] : []),
    ...(kind === plain ? [] : [`taken as ${makeTroop(kind.troop)}, from the name`]),
    ...remarks.map((words) => `“${textOf(words)}” was not used in the count or the price`),
  ].join('; ');
  const named = hasKey(name, 'quoted') ? nameIn(name) : textOf(name);
  const troops = {
    name: named,
    count: many,
    places,
    rearRank: ranks.rearRank,
    stated,
    remark: remark || undefined,
    ...kind,
  };
  const all = general ? withGeneral(row, troops, general) : [troops];
  for (const each of all) each.name ||= usualName(each);
  const capitalised = !general && named ? named !== named.toLowerCase() : undefined;
  Object.assign(signs, { order, count, priced: stated.length > 0, capitalised });
  return all;
}
