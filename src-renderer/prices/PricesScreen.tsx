import { RotateCcw } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { unique } from '@shared/base/arrays';
import { parseClass } from '@shared/troops/parse-class';
import { apKey, equivalentsKey, figureSubject, usualFigure, type PriceChanges } from '@shared/troops/price-table';
import { EDITIONS, PUBLISHED_ADJUSTMENTS, PUBLISHED_CLASSES } from '@shared/troops/published-prices';
import { countsAsElement, explainTroop, makeClass, TROOP_TYPES, type Troop } from '@shared/troops/troop';
import { capitalise, fold, plural } from '@shared/base/words';
import { settings } from '../storage/settings';
import { useStore } from '../storage/store';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { SearchBox } from '../ui/fields';
import { useGradually } from '../ui/gradually';
import { PageHeader } from '../ui/PageHeader';
import { matcher } from '../ui/search';
import { UndoButtons } from '../ui/UndoButtons';
import { FigureCell } from './FigureCell';
import { editPrices, priceHistory } from './price-edits';
import './prices.css';

const troopsIn = (texts: string[]): Troop[] =>
  texts
    .map((text) => parseClass(text))
    .flatMap((parsed) => (parsed.ok && countsAsElement(parsed.value.type) ? [parsed.value] : []));
const PUBLISHED = troopsIn(Object.keys(PUBLISHED_CLASSES));

/** The published classes, those that the player has priced, and one that is being searched for and is neither. */
function classesShown(prices: PriceChanges, query: string): Troop[] {
  const sought = troopsIn([query]);
  const others = unique([...Object.keys(prices).map(figureSubject), ...sought.map(makeClass)]).filter(
    (name) => !(name in PUBLISHED_CLASSES),
  );
  const matches = matcher(query);
  return [...PUBLISHED, ...troopsIn(others)]
    .filter((troop) =>
      sought[0]
        ? makeClass(troop) === makeClass(sought[0])
        : matches(fold(`${makeClass(troop)} ${explainTroop(troop)}`)),
    )
    .sort((a, b) => TROOP_TYPES.indexOf(a.type) - TROOP_TYPES.indexOf(b.type));
}

const editionHeads = EDITIONS.map((edition) => (
  <th key={edition} className="price-cell">
    {capitalise(edition)}
  </th>
));

export function PricesScreen(): ReactElement {
  const { prices } = useStore(settings);
  const [query, setQuery] = useState('');
  const classes = useGradually(
    useMemo(() => classesShown(prices, query), [prices, query]),
    14,
  );
  const adjustments = useGradually(Object.entries(PUBLISHED_ADJUSTMENTS), 6);
  const changes = Object.keys(prices).length;
  const apCells = (subject: string, label: string, signed?: boolean): ReactElement[] =>
    EDITIONS.map((edition) => (
      <FigureCell
        key={edition}
        figure={apKey(edition, subject)}
        usual={usualFigure(prices, apKey(edition, subject))}
        label={`${label}, ${edition} AP`}
        changed={prices[apKey(edition, subject)]}
        signed={signed}
      />
    ));

  return (
    <>
      <PageHeader title="Prices">
        <span className="muted" role="status">
          {changes > 0 ? `${plural(changes, 'figure')} changed` : 'All as published'}
        </span>
        <UndoButtons history={priceHistory} />
        <Button
          icon={RotateCcw}
          disabledBecause={changes === 0 && 'No figure has been changed'}
          onClick={() => editPrices('resetting the prices', () => ({}))}
        >
          Reset all
        </Button>
      </PageHeader>
      <div className="prices">
        <div className="stack">
          <SearchBox label="Search, or type a class to add it" value={query} onChange={setQuery} />
          <div className="panel price-table">
            <table className="table" aria-label="Troops">
              <thead>
                <tr>
                  <th>AP for one element</th>
                  {editionHeads}
                  <th className="price-cell">EE</th>
                </tr>
              </thead>
              <tbody>
                {classes.map((troop) => {
                  const name = makeClass(troop);
                  return (
                    <tr key={name}>
                      <th scope="row">
                        <strong>{name}</strong> <small className="muted">{explainTroop(troop)}</small>
                      </th>
                      {apCells(name, name)}
                      <FigureCell
                        figure={equivalentsKey(name)}
                        usual={usualFigure(prices, equivalentsKey(name))}
                        label={`${name}, EE`}
                        changed={prices[equivalentsKey(name)]}
                      />
                    </tr>
                  );
                })}
              </tbody>
            </table>
            {classes.length === 0 && (
              <EmptyState title="No class matches">
                Search with fewer words, or type a whole class, such as Reg Kn(S).
              </EmptyState>
            )}
          </div>
        </div>
        <div className="stack">
          <p className="muted">
            Type over any figure to change it, or clear it to get the published one back. New armies use your figures,
            and their sheets say so. An army that you have already built asks before it changes. With Classic prices, a
            price printed in the army’s list is used instead of this table.
          </p>
          <div className="panel price-table">
            <table className="table" aria-label="Adjustments">
              <thead>
                <tr>
                  <th>Adjustment, in AP</th>
                  {editionHeads}
                </tr>
              </thead>
              <tbody>
                {adjustments.map(([adjustment, { label }]) => (
                  <tr key={adjustment}>
                    <th scope="row">{label}</th>
                    {apCells(adjustment, label, true)}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        </div>
      </div>
    </>
  );
}
