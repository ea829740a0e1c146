import type { ReactElement } from 'react';
import { reviewArmy } from '@shared/army/review';
import type { Totals } from '@shared/army/roster';
import type { DbmArmy } from '@shared/army/army';
import { dbaText, dbmText } from '@shared/export/text';
import type { ImportItem } from '@shared/import/import-item';
import type { CheckedArmy } from '@shared/import/checked-army';
import { makeHalves } from '@shared/troops/halves';
import type { Edition } from '@shared/troops/published-prices';
import { listWords, plural } from '@shared/base/words';
import { Findings } from '../armies/Findings';
import { Button } from '../ui/Button';
import { VerdictBadge } from '../ui/VerdictBadge';
import './import.css';
import { ListPreview } from './ListPreview';
import { RosterLines } from './RosterLines';

function Sums({ army }: { army: DbmArmy }): ReactElement {
  const { commands, totals } = reviewArmy(army);
  const row = (name: string, { ap, elements, equivalents, breakPoint }: Totals, key: number): ReactElement => (
    <tr key={key}>
      <th scope="row">{name}</th>
      {[makeHalves(ap), elements, makeHalves(equivalents), makeHalves(breakPoint)].map((figure, column) => (
        <td key={column} className="figure">
          {figure}
        </td>
      ))}
    </tr>
  );
  return (
    <table className="table entry-sums" aria-label="Totals">
      <thead>
        <tr>
          <td />
          {['AP', 'Elements', 'EE', 'Break'].map((title) => (
            <th key={title} className="figure">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{army.scale === 'normal' && commands.map((command) => row(command.name, command, command.index))}</tbody>
      <tfoot>{row('Army', totals, 0)}</tfoot>
    </table>
  );
}

interface Props {
  item: ImportItem;
  entry: CheckedArmy;
  onChange: (item: ImportItem) => void;
  /** Left out where the prices are not the player's to change. */
  onEdition?: (edition: Edition) => void;
}

/** How an entry was read, and beside it what it comes to. */
export function EntryPreview({ item, entry, onChange, onEdition }: Props): ReactElement {
  const { source } = item;
  const { army, reading, reckoning, verdict, findings } = entry;
  const { compared = 0, differences = [], editions = [] } = reckoning ?? {};
  // Differences stand beside their lines.
  const others = findings.filter(({ message }) => differences.every((difference) => difference.message !== message));
  return (
    <div className="entry-preview">
      <div className="panel entry-lines">
        {source.kind === 'roster' && reading ? (
          <RosterLines
            draft={source.draft}
            reading={reading}
            differences={differences}
            onChange={(draft) => onChange({ ...item, source: { ...source, draft } })}
          />
        ) : source.kind === 'army' ? (
          <pre className="entry-text" tabIndex={0}>
            {army.game === 'DBM' ? dbmText(army, 'text') : dbaText(army, 'text')}
          </pre>
        ) : (
          <ListPreview item={item} onChange={onChange} />
        )}
      </div>
      <section className="panel entry-side stack" aria-label="Totals and findings" tabIndex={0}>
        {army.game === 'DBM' && <Sums army={army} />}
        {compared > 0 && (
          <p className={differences.length > 0 ? 'warn' : 'muted'}>
            {differences.length > 0
              ? `The roster’s own figures differ from these in ${plural(differences.length, 'place')}.`
              : `${compared === 1 ? 'The roster’s own figure agrees' : `All ${compared} of the roster’s own figures agree`} with these.`}
            {editions.length > 0 && ` The roster matches ${listWords(editions, 'or')} prices.`}
          </p>
        )}
        {onEdition && editions.length > 0 && (
          <div className="row row-wrap">
            {editions.map((edition) => (
              <Button key={edition} small onClick={() => onEdition(edition)}>
                Use {edition} prices
              </Button>
            ))}
          </div>
        )}
        <strong role="status">
          <VerdictBadge verdict={verdict} />
        </strong>
        {others.length > 0 && <Findings findings={others.slice(0, 200)} />}
      </section>
    </div>
  );
}
