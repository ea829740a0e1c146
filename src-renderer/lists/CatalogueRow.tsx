import { memo, type ReactElement } from 'react';
import { Link } from 'wouter';
import { clamp } from '@shared/base/numbers';
import type { EnemyTitles } from '@shared/lists/shelf/browse';
import { bookIdOf, isFromPack, isStarter, type ShelvedList } from '@shared/lists/shelf/shelf';
import { makePeriod, type Year } from '@shared/base/year';
import { startNewArmy } from '../shelf/new-army-request';
import { placeInBook } from '../shelf/shelf-search';
import { Button } from '../ui/Button';
import { UnreadMark } from './UnreadMark';

export const ROW_HEIGHT = 54;

/** The time line's ends. An earlier list starts at its edge. */
const [FIRST_YEAR, LAST_YEAR] = [-1600, 1500];
const along = (year: Year): number => 100 * clamp((year - FIRST_YEAR) / (LAST_YEAR - FIRST_YEAR), 0, 1);

interface Props {
  list: ShelvedList;
  enemiesOf: EnemyTitles;
}

export const CatalogueRow = memo(function CatalogueRow({ list, enemiesOf }: Props): ReactElement {
  const { id, name, game, period, regions, arms, unread } = list;
  const source = isStarter(id) ? 'Unofficial starter' : isFromPack(id) ? 'From a pack' : 'My list';
  const place = bookIdOf(id) && list.number && `List ${placeInBook(list)}`;
  const enemies = enemiesOf(list).join(', ');
  return (
    <div className="catalogue-row">
      <div>
        <Link href={`/lists/${id}`} className="row row-link">
          <span className="clip">{name}</span> <span className="chip">{game}</span> <UnreadMark lines={unread} />
        </Link>
        <p className="muted clip">{[place || source, regions.join(', ')].filter(Boolean).join(' · ')}</p>
      </div>
      <div>
        <p className="clip">{period ? makePeriod(period) : 'No dates'}</p>
        <div className="time-line">
          {period && <span style={{ left: `${along(period.from)}%`, right: `${100 - along(period.to)}%` }} />}
        </div>
      </div>
      <div>
        <p className="clip">{enemies && `Fought ${enemies}`}</p>
        <p className="muted clip">{arms.map((arm) => (arm === 'chariots' ? 'Chariots' : arm)).join(' ')}</p>
      </div>
      <Button
        small
        aria-label={`Build an army from ${name}, ${game}`}
        disabledBecause={arms.length === 0 && 'The list has no troops yet'}
        onClick={() => startNewArmy(id)}
      >
        Build an army
      </Button>
    </div>
  );
});
