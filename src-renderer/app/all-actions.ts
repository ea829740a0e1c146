import type { MenuCommand } from '@shared/base/bridge';
import type { Action, SectionActions } from './action';
import type { Section } from './sections';

const sections = import.meta.glob<Section>('../*/section.tsx', { eager: true, import: 'section' });
const declared = import.meta.glob<SectionActions>('../*/actions.ts', { eager: true });

/** Each section with what it declares, in the rail's order. */
export const SECTION_ACTIONS: readonly (Section & SectionActions)[] = Object.entries(sections)
  .map(([file, section]) => ({
    ...section,
    ...(declared[file.replace('section.tsx', 'actions.ts')] as SectionActions),
  }))
  .sort((a, b) => a.order - b.order);

export const ACTIONS: readonly Action[] = SECTION_ACTIONS.flatMap(({ actions }) => actions);

export const runAction = (command: MenuCommand): unknown => ACTIONS.find((action) => action.command === command)?.run();
