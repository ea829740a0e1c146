import type { ArmySummary } from '@shared/army/summary';
import { asking, goingTo, type Action } from '../app/action';
import { IMPORT_PATH, openFiles } from '../app/open-files';
import { FREEHAND, startNewArmy } from '../shelf/new-army-request';
import { armies } from '../storage/armies';
import { readKept } from '../storage/kept';
import { chooseFiles } from '../ui/files';
import { pressOnArmy } from './press-on-army';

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

interface ArmyAction extends Pick<Action, 'name' | 'words'> {
  /** The name of its button on the army's screen. */
  button: RegExp;
  offered?: (army: ArmySummary) => boolean;
}

const isDbm = ({ game }: ArmySummary): boolean => game === 'DBM';
const hasList = ({ listName }: ArmySummary): boolean => listName !== null;

const ARMY_ACTIONS: readonly ArmyAction[] = [
  { name: 'Print the army sheet', words: 'PDF roster', button: /^Print$/ },
  { name: 'Export the army', words: 'share text spreadsheet CSV forum ALD', button: /^Export$/ },
  { name: 'Compare the army with another', button: /^Compare with…$/ },
  { name: 'Complete the army', words: 'fill spend points solver', button: /^Complete$/, offered: isDbm },
  { name: 'Repair or refit the army', words: 'make legal solver', button: /^(?:Repair|Refit)$/, offered: isDbm },
  {
    name: 'Arrange the army’s commands',
    words: 'break points solver',
    button: /^Arrange$/,
    offered: ({ points }) => points?.scale === 'normal',
  },
  { name: 'Change the army’s list', button: /^Change the list:/ },
  { name: 'Copy the army’s list to my lists', button: /^Copy its list to my lists$/, offered: hasList },
  { name: 'Duplicate the army', words: 'copy clone', button: /^Duplicate$/ },
  { name: 'Save the army as a file', button: /^Save as file$/ },
  { name: 'Delete the army', words: 'remove', button: /^Delete$/ },
];

export async function actionsOnLatest(): Promise<Action[]> {
  const kept = await readKept(armies);
  const army = kept.find(({ id }) => id === localStorage.getItem('army')) ?? kept[0];
  // An open army has these as buttons, which the palette lists already.
  if (!army || armies.index().has(location.hash.split('/')[2] ?? '')) return [];
  return ARMY_ACTIONS.filter(({ offered }) => offered?.(army) ?? true).map(({ name, words, button }) => ({
    name,
    words,
    detail: army.name,
    run: () => pressOnArmy(army.id, button),
  }));
}
