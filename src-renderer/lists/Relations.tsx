import { Fragment, type ReactElement } from 'react';
import { Link } from 'wouter';
import type { List } from '@shared/lists/read/parse-list';
import type { Citation } from '@shared/lists/resolve/allied-list';
import { alliesNamed, findEnemy } from '@shared/lists/shelf/relations';
import { summariseList, type ShelvedList } from '@shared/lists/shelf/shelf';
import { browsing } from '../shelf/browsing';
import { sameName } from '@shared/base/words';

const linkTo = (found: ShelvedList | undefined, written: string): ReactElement =>
  found ? <Link href={`/lists/${found.id}`}>{found.name}</Link> : <span title="Not in your library">{written}</span>;

function allyLinks(ally: Citation, shelf: readonly ShelvedList[]): ReactElement {
  const written = ally.listName;
  const [first, ...others] = alliesNamed(ally, shelf);
  return (
    <>
      {linkTo(first, written)}
      {others.map((other) => (
        <Fragment key={other.id}> or {linkTo(other, written)}</Fragment>
      ))}
    </>
  );
}

const regionLink = (region: string): ReactElement => (
  <Link href="/lists" onClick={() => browsing.set({ region })}>
    {region}
  </Link>
);

/** The ways from a list to others: its neighbours, enemies and allies, and itself in the other game. */
export function Relations({ list, shelf }: { list: List; shelf: readonly ShelvedList[] }): ReactElement {
  const { name, game, regions, enemies, allies } = summariseList(list);
  const twin = shelf.find((other) => other.game !== game && sameName(other.name, name));
  const rows: [string, ReactElement[]][] = [
    ['Region', regions.map(regionLink)],
    ['Enemies', enemies.map((enemy) => linkTo(findEnemy(enemy, list, shelf), enemy))],
    ['Allies', allies.map((ally) => allyLinks(ally, shelf))],
    [`For ${twin?.game}`, twin ? [linkTo(twin, twin.name)] : []],
  ];
  return (
    <dl className="relations">
      {rows
        .filter(([, links]) => links.length > 0)
        .map(([term, links]) => (
          <Fragment key={term}>
            <dt>{term}</dt>
            <dd>
              {links.map((link, index) => (
                <Fragment key={index}>
                  {index > 0 && ', '}
                  {link}
                </Fragment>
              ))}
            </dd>
          </Fragment>
        ))}
    </dl>
  );
}
