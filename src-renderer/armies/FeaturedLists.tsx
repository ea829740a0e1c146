import { useState, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { makePeriod } from '@shared/base/year';
import type { Game } from '@shared/lists/read/parse-list';
import { isStarter, starterId, type ShelvedList } from '@shared/lists/shelf/shelf';
import { browsing, GAME_OPTIONS } from '../shelf/browsing';
import { startNewArmy } from '../shelf/new-army-request';
import { useShelf } from '../storage/lists';
import { Button } from '../ui/Button';
import { Segmented } from '../ui/fields';

/** One nation of each age. */
const FEATURED = ['hittite', 'marian-roman', 'sassanid-persian', 'viking', 'mongol', 'swiss'];
const [, ...GAMES] = GAME_OPTIONS;

/** The player's own lists come first. */
function suggested(shelf: readonly ShelvedList[], game: Game): ShelvedList[] {
  const ids = FEATURED.map((stem) => starterId(game === 'DBA' ? `${stem}-dba` : stem));
  const own = shelf.filter((list) => !isStarter(list.id) && list.game === game && list.arms.length > 0);
  return [...own, ...ids.flatMap((id) => shelf.find((list) => list.id === id) ?? [])].slice(0, FEATURED.length);
}

/** A few lists from which a first army is one click away. */
export function FeaturedLists(): ReactElement {
  const shelf = useShelf() ?? [];
  const [game, setGame] = useState<Game>('DBM');
  const browse = (): void => {
    browsing.set({ game });
    navigate('/lists');
  };
  return (
    <section className="stack welcome-featured">
      <div className="row">
        <h3>Or begin with one of these armies</h3>
        <Segmented bare label="Game" value={game} options={GAMES} onChange={setGame} />
        <span className="spacer" />
        <Button kind="quiet" onClick={browse}>
          Browse all lists
        </Button>
      </div>
      <ul className="welcome-lists">
        {suggested(shelf, game).map(({ id, name, period }) => (
          <li key={id}>
            <button type="button" className="panel" onClick={() => startNewArmy(id)}>
              <strong className="clip">{name}</strong>
              <small className="muted clip">{period && makePeriod(period)}</small>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
