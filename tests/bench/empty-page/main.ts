import Dexie from 'dexie';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';

// The yardstick for start-up: the least that any React and Dexie app does.
const database = new Dexie('empty');
database.version(1).stores({ records: '' });
void database
  .table('records')
  .get('none')
  .then((record) => createRoot(document.getElementById('root')!).render(createElement('h1', null, String(record))));
