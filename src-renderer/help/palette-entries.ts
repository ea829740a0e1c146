import { searchText } from '@shared/army/summary';
import { groupBy } from '@shared/base/arrays';
import type { MenuCommand } from '@shared/base/bridge';
import { fold } from '@shared/base/words';
import { availableCommands, runCommand } from '../ui/commands';
import { goingTo, type Action } from '../app/action';
import { ACTIONS, SECTION_ACTIONS } from '../app/all-actions';
import { campaigns } from '../campaigns/records';
import { listCaption } from '../shelf/shelf-search';
import { armies } from '../storage/armies';
import { battles } from '../storage/battles';
import { houseRuleSets } from '../storage/house-rules';
import { readKept } from '../storage/kept';
import { readShelf } from '../storage/lists';
import type { PaletteEntry } from './find-entries';
import { topicPath, TOPICS } from './manual';

/** The commands that belong to whichever screen is shown. */
const COMMAND_NAMES: Partial<Record<MenuCommand, string>> = {
  print: 'Print',
  'save-file': 'Save as file',
  undo: 'Undo',
  redo: 'Redo',
};

function entry(kind: string, { name, run, detail = '', words = '' }: Action): PaletteEntry {
  return { kind, name, detail, run, words: fold(`${name} ${kind} ${detail} ${words}`) };
}

const withSynonyms = (kind: string, action: Action): PaletteEntry => ({
  ...entry(kind, action),
  synonyms: fold(action.words ?? ''),
});

const opening = (kind: string, name: string, path: string, detail?: string, words?: string): PaletteEntry =>
  entry(kind, { name, detail, words, run: goingTo(path) });

/** What can be done on the screen behind the palette: every button that it shows, and its commands. */
function screenActions(): Action[] {
  const buttons = document.querySelectorAll<HTMLElement>(
    'main :is(.button:not(.button-icon, [aria-disabled]), [role=menuitem])',
  );
  return [
    ...[...buttons].map((button) => ({ name: button.ariaLabel ?? button.textContent, run: () => button.click() })),
    ...availableCommands().flatMap((command) => {
      const name = COMMAND_NAMES[command];
      return name ? [{ name, run: () => runCommand(command) }] : [];
    }),
  ];
}

/** "Save as file", "Save as a file" and "Save as a file…" are one action. */
const gistOf = ({ name }: Action): string => name.replace(/ a(?= )|…$/g, '');

async function actionEntries(): Promise<PaletteEntry[]> {
  const onScreen = screenActions();
  const onLatest = await Promise.all(SECTION_ACTIONS.map(async ({ actionsOnLatest }) => actionsOnLatest?.() ?? []));
  const declared = [...ACTIONS, ...onLatest.flat()];
  // An action that is also a button takes the button's place near the top, and keeps its own words.
  const actions = [...groupBy([...onScreen, ...declared], gistOf).values()].flatMap(
    (same) => same.find((action) => declared.includes(action)) ?? same.slice(0, 1),
  );
  return [
    ...SECTION_ACTIONS.map(({ label, path, words }) =>
      withSynonyms('Go to', { name: label, words, run: goingTo(path) }),
    ),
    ...actions.map((action) => withSynonyms('Action', action)),
  ];
}

async function libraryEntries(): Promise<PaletteEntry[]> {
  const [ownArmies, ownCampaigns, ownBattles, sets, shelf] = await Promise.all([
    readKept(armies),
    readKept(campaigns),
    readKept(battles),
    readKept(houseRuleSets),
    readShelf(),
  ]);
  return [
    ...ownCampaigns.map(({ id, name }) => opening('Campaign', name, `/campaigns/${id}`)),
    ...ownArmies.map((army): PaletteEntry => ({
      kind: 'Army',
      name: army.name,
      detail: army.listName ?? 'Freehand',
      words: `${searchText(army)} army`,
      run: goingTo(`/armies/${army.id}`),
    })),
    ...ownBattles.map(({ id, name, status }) => opening('Battle', name, `/battles/${id}`, status)),
    ...sets.map(({ id, name }) => opening('House rules', name, `/house-rules/${id}`)),
    ...shelf.map((list) => opening('List', list.name, `/lists/${list.id}`, listCaption(list))),
    ...TOPICS.map((topic) => ({
      ...opening(topic.rule ? 'Rule' : 'Manual', topic.title, topicPath(topic), topic.page.title, topic.rule?.gist),
      reading: true,
    })),
  ];
}

export const paletteEntries = async (): Promise<PaletteEntry[]> =>
  (await Promise.all([actionEntries(), libraryEntries()])).flat();
