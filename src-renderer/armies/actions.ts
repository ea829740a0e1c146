import { asking, goingTo, type Action } from '../app/action';
import { IMPORT_PATH, openFiles } from '../app/open-files';
import { FREEHAND, startNewArmy } from '../shelf/new-army-request';
import { armies } from '../storage/armies';
import { readKept } from '../storage/kept';
import { chooseFiles } from '../ui/files';

export const words = 'rosters builder library';

export const actions: Action[] = [
  { name: 'New army', words: 'build an army create make DBM DBA', command: 'new-army', run: () => startNewArmy() },
  { name: 'New freehand army', words: 'build without a list', run: () => startNewArmy(FREEHAND) },
  {
    name: 'Import a roster',
    words: 'paste army text spreadsheet CSV Excel PDF Word ALD Army List Designer',
    run: goingTo(IMPORT_PATH),
  },
  { name: 'Open or import files', words: 'load army battle campaign scenario pack', run: () => chooseFiles(openFiles) },
  { name: 'Deleted armies', words: 'bin trash restore undelete', run: asking('/armies', 'bin') },
];

export async function actionsOnLatest(): Promise<Action[]> {
  const [army] = await readKept(armies);
  // An open army has these as buttons, which the palette lists already.
  if (!army || armies.index().has(location.hash.split('/')[2] ?? '')) return [];
  const [path, detail] = [`/armies/${army.id}`, army.name];
  return [
    { name: 'Print the army sheet', detail, words: 'PDF roster', run: asking(path, 'print') },
    { name: 'Export the army', detail, words: 'share text spreadsheet CSV forum ALD', run: asking(path, 'export') },
    { name: 'Compare the army with another', detail, run: asking(path, 'compare') },
  ];
}
