import { asking, type Action } from '../app/action';
import { startNewList } from '../shelf/new-list';

export const words = 'army lists list books shelf browse nations starter';

export const actions: Action[] = [
  { name: 'New list', words: 'paste type write create', command: 'new-list', run: () => startNewList() },
  { name: 'Add a list book', words: 'import PDF scan photographs pages Word OCR', run: asking('/lists', 'add') },
  { name: 'Share a pack of lists', words: 'export send club', run: asking('/lists', 'pack') },
  { name: 'Deleted lists', words: 'bin trash restore undelete', run: asking('/lists', 'bin') },
];
