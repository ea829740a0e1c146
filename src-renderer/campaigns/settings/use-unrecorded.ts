import { changedSettings, settingNames } from '@shared/campaign/settings';
import { sentence } from '@shared/base/words';
import type { Settings } from '@shared/campaign/settings-schema';
import { useStore } from '../../storage/store';
import { showError } from '../../ui/toasts';
import { useUndoInView } from '../../ui/UndoButtons';
import { useOpenCampaign, useSession } from '../context';

interface SettingsForm {
  settings: Settings;
  change: (changes: Partial<Settings>) => void;
  discard: () => void;
  /** To be called once the changes have been decreed. */
  recorded: () => void;
}

/** The settings with the changes that are not yet recorded. Those are stored, so they outlast the screen and the turn. */
export function useUnrecorded(): SettingsForm {
  const { campaign, session, locked } = useOpenCampaign();
  const unrecorded = useSession((now) => now.unrecorded);
  const history = session.formHistory('settings');
  const { undo, redo } = useStore(history.labels);
  const settings = locked ? campaign.settings : { ...campaign.settings, ...unrecorded };
  useUndoInView(undo || redo || changedSettings(campaign.settings, settings).length > 0 ? history : undefined);
  const edit = (label: string, next: Settings, merge?: string): void => {
    if (locked) return showError(sentence(locked));
    const changes = Object.fromEntries(changedSettings(campaign.settings, next).map((key) => [key, next[key]]));
    history.perform({
      label,
      merge,
      undo: () => session.setUnrecorded(unrecorded),
      redo: () => session.setUnrecorded(changes),
    });
  };
  return {
    settings,
    change(changes) {
      const [key] = Object.keys(changes) as [keyof Settings];
      edit(`the change to “${settingNames(campaign.game)[key]}”`, { ...settings, ...changes }, key);
    },
    discard: () => edit('discarding the changes', campaign.settings),
    recorded() {
      session.forgetForm('settings');
      session.setUnrecorded(undefined);
    },
  };
}
