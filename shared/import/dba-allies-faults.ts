import type { DbaArmy } from '../army/army';
import { BIG_COMMANDS, bigCommandName } from '../army/big-battle';
import { MOST_ALLIES, sentByEach } from '../army/dba-allies';
import { mayHaveAllies } from '../army/dba-army';
import type { Finding } from '../army/finding';
import { groupBy, unique } from '../base/arrays';
import { plural } from '../base/words';
import { DBA_ELEMENTS } from '../lists/model/dba-list';
import type { WrittenElement } from './dba-elements';

function ofOrdinary(elements: readonly WrittenElement[], army: DbaArmy): (string | false)[] {
  const lent = elements.filter(({ ally }) => ally);
  const sent = [...groupBy(lent, ({ ally }) => ally)];
  if (!mayHaveAllies(army)) return ['Only DBA 3.0 has allies of this kind'];
  if (sent.length > MOST_ALLIES) return [`It has ${sent.length} allies, and may have ${MOST_ALLIES}`];
  const due = sentByEach(sent.length);
  return [
    lent.some(({ general }) => general) && 'The army’s general cannot be an ally’s element',
    ...sent.map(
      ([name, { length }]) =>
        length !== due && `The ally ${name} sends ${plural(length, 'element')}, and must send ${due}`,
    ),
  ];
}

const ofBig = (elements: readonly WrittenElement[]): (string | false)[] =>
  BIG_COMMANDS.map((at) => {
    const command = elements.filter((element) => element.command === at);
    const allies = unique(command.map(({ ally }) => ally));
    const whole = at > 0 && allies.length === 1 && command.length === DBA_ELEMENTS;
    const rule = `An ally is the whole of the second or third command, with ${DBA_ELEMENTS} elements`;
    return allies.some(Boolean) && !whole && `${bigCommandName(at)} cannot have these allied elements. ${rule}`;
  });

/** An army can hold only allies of a legal size and place, so others must be faulted as they were written. */
export const alliesFaults = (elements: readonly WrittenElement[], army: DbaArmy, big: boolean): Finding[] =>
  (big ? ofBig(elements) : ofOrdinary(elements, army)).flatMap((message) =>
    message ? { severity: 'error', rule: 'A4', message } : [],
  );
