import { fail, ok, type Result } from '../../base/result';
import { CLASSIC, tablePrice } from '../../troops/price';
import { isFoot } from '../../troops/troop';
import type { ReadChange, WrittenChange } from './change';
import { choicesNamed, withoutExceptions } from './change-target';
import type { EntryContext } from './entry';
import { isFigure, isPrice, wordsOf } from './line-tokens';
import { linkTarget } from './link-target';

/** The most that mounting can cost, in halves. More is likelier to be the whole element's price. */
const DEAREST_MOUNT = 4;

/** Reads "Mount bowmen on ponies @ +1AP". `joint` is the index of its "on", or -1. */
export function parseMount(
  { opening, tokens, provisos, limit, extra }: WrittenChange,
  joint: number,
  context: EntryContext,
): Result<ReadChange> {
  const words = tokens.filter((token) => !isPrice(token));
  const [price, second] = tokens.filter(isPrice);
  const { reference, remark, question } = linkTarget(joint < 0 ? words : tokens.slice(0, joint), context);
  const name = joint < 0 ? [] : words.slice(joint + 1);
  if (!reference) return ok({ name, remarks: [], provisos, question });
  if (second || name.some(isFigure)) return fail('a mounting line gives one extra cost, as in “@ +1AP”');
  const choices = choicesNamed(reference, context.earlier);
  const dear = price && !price.extra && !extra && price.ap > DEAREST_MOUNT;
  const usual = CLASSIC.adjustment('mounted');
  // The whole price of a mounted element says the same as the usual extra.
  if (dear && !choices.every(({ troop, printed }) => (printed?.ap ?? tablePrice(troop, CLASSIC)) === price.ap - usual))
    return fail('a mounting line gives the extra cost, as in “@ +1AP”');
  if (!choices.some(({ troop }) => isFoot(troop.type)))
    return fail(`“${reference.text}” are not foot, so they cannot be mounted: name the infantry that ride`);
  const { target, provisos: others } = withoutExceptions(reference, provisos, context.earlier);
  const line = {
    kind: 'mount',
    name: wordsOf([...opening, ...words]),
    target,
    extra: dear ? usual : price?.ap,
    limit,
  } as const;
  return ok({ line, name, remarks: remark ? [remark] : [], provisos: others, question });
}
