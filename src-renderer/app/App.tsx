import { useEffect, type ReactElement } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { NewArmyDialogHost, startNewArmy } from '../armies/NewArmyDialog';
import { exportLibrary } from '../backups/library-export';
import { Notices } from '../backups/Notices';
import { Help } from '../help/Help';
import { startNewList } from '../lists/new-list';
import { chooseFiles } from '../ui/files';
import { Toasts } from '../ui/ToastStack';
import { useCommands } from './commands';
import { connectWindow } from './desktop';
import { ErrorBoundary } from './ErrorBoundary';
import { openFiles } from './open-files';
import { Rail } from './Rail';
import { SaveFailure } from './SaveFailure';
import { SECTIONS, type Place } from './sections';

export function App(): ReactElement {
  const [location, navigate] = useLocation();
  useCommands({
    'new-army': () => startNewArmy(),
    'new-list': () => startNewList(),
    'open-file': () => chooseFiles(openFiles),
    'export-library': () => void exportLibrary(),
    ...Object.fromEntries(SECTIONS.map(({ path }) => [`show-${path.slice(1)}`, () => navigate(path)])),
  });
  useEffect(connectWindow, []);
  useEffect(() => localStorage.setItem('location', location), [location]);
  return (
    <div className="app">
      <Rail />
      <main>
        <SaveFailure />
        <Notices />
        <ErrorBoundary location={location}>
          <Switch>
            {SECTIONS.map(({ path, Screen }) => (
              <Route key={path} path={`${path}/:id?/:view?`}>
                {({ id, view }: Place) => <Screen id={id} view={view} />}
              </Route>
            ))}
            <Redirect to="/armies" replace />
          </Switch>
          <NewArmyDialogHost />
        </ErrorBoundary>
      </main>
      <Help />
      <Toasts />
    </div>
  );
}
