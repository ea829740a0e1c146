import { unique } from '../../../base/arrays';
import { makeDoubt, withLikeliest } from '../../../lists/read/doubts';
import { makeHalves, type Halves } from '../../../troops/halves';
import { CLASSIC, EVERY_EDITION, rearReduction, surcharge, tablePrice } from '../../../troops/price';
import type { PriceTable } from '../../../troops/price-table';

import { tokenize } from '../../../troops/tokens/tokenize';
import { canBeChariots, countsAsElement, DRILLS, GRADES, isFoot, type Role, type Troop } from '../../../troops/troop';

/** What a book of any edition might print for a class, on a line with these words. */
function pricesOf(troop: Troop, line: string, tables: readonly PriceTable[] = EVERY_EDITION): Halves[] {
  const general = /general|C-in-C/i.test(line);
  const roles: (Role | undefined)[] = !general
    ? [undefined]
    : /\b(?:if|otherwise|grade|replace)|grade\b/i.test(line)
      ? ['sub', 'ally', undefined]
      : /ally/i.test(line)
        ? ['ally', 'sub']
        : ['sub'];
  const kinds = [
    troop,
    ...(/mount|mule|horse|camel|ponies/i.test(line) && isFoot(troop.type) ? [{ ...troop, mounted: true }] : []),
    ...(/chariot/i.test(line) && canBeChariots(troop.type) ? [{ ...troop, chariots: true }] : []),
  ];
  return tables.flatMap((table) =>
    kinds.flatMap((kind) => {
      const ap = tablePrice(kind, table);
      if (ap === undefined) return [];
      const asRear = /double|DBE/i.test(line) ? [ap, ap + rearReduction(kind, table)] : [];
      return [...roles.map((role) => ap + surcharge(kind, role, table)), ...asRear];
    }),
  );
}

const written = ({ drill, type, grade }: Troop, ap: Halves): string =>
  `${drill} ${type} (${grade}) @ ${makeHalves(ap)}AP`;

/** A scanned line, with a doubt wherever a class and its price disagree, since either may have been misread. */
export function checkPrices(line: string): string {
  const tokens = tokenize(withLikeliest(line));
  return tokens.reduceRight((text, token, at) => {
    const price = tokens[at + 1];
    if (token.kind !== 'class' || price?.kind !== 'price' || price.extra || token.rearGrade) return text;
    const { troop } = token;
    const read = line.slice(token.from, price.to);
    if (!troop.drill || !troop.grade || !countsAsElement(troop.type) || /[{}]/.test(read)) return text;
    if (pricesOf(troop, line).includes(price.ap)) return text;
    const repriced = pricesOf(troop, line, [CLASSIC])
      .slice(0, 1)
      .map((ap) => written(troop, ap));
    const regraded = [...GRADES.map((grade) => ({ ...troop, grade })), ...DRILLS.map((drill) => ({ ...troop, drill }))]
      .filter((other) => pricesOf(other, line).includes(price.ap))
      .map((other) => written(other, price.ap));
    return `${text.slice(0, token.from)}${makeDoubt(unique([read, ...repriced, ...regraded]))}${text.slice(price.to)}`;
  }, line);
}
