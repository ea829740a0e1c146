import { asking, type Action } from '../app/action';

export const words = 'figures miniatures models elements owned painted shopping list';

export const actions: Action[] = [
  { name: 'Save the collection as a file', words: 'export figures', run: asking('/collection', 'export') },
];
