import { useCallback, type ReactElement } from 'react';
import type { Paper } from '@shared/print/page';
import { SHOPPING_LIST, shoppingList } from '@shared/print/shopping-list';
import { PrintDialog } from '../print/PrintDialog';
import type { ShoppingProps } from './ShortfallView';

export function ShoppingListDialog({
  collection,
  armies,
  together,
  onClose,
}: ShoppingProps & { onClose: () => void }): ReactElement {
  const define = useCallback(
    (paper: Paper) => shoppingList(collection, armies, together, paper),
    [collection, armies, together],
  );
  return <PrintDialog title={SHOPPING_LIST} name={SHOPPING_LIST} define={define} onClose={onClose} />;
}
