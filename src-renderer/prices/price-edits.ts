import type { Halves } from '@shared/troops/halves';
import { changeFigure, type FigureKey, type PriceChanges } from '@shared/troops/price-table';
import { History } from '../storage/history';
import { changeSettings, settings } from '../storage/settings';

export const priceHistory = new History();

export function setPrices(label: string, after: PriceChanges, merge?: string): void {
  const before = settings.get().prices;
  priceHistory.perform({
    label,
    merge,
    redo: () => changeSettings({ prices: after }),
    undo: () => changeSettings({ prices: before }),
  });
}

export const setFigure = (key: FigureKey, value: Halves | undefined, label: string): void =>
  setPrices(`changing ${label}`, changeFigure(settings.get().prices, key, value), key);
