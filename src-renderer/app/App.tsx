import { useEffect, type ReactElement } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { NewArmyDialogHost, startNewArmy } from '../armies/NewArmyDialog';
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
    'show-armies': () => navigate('/armies'),
    'show-lists': () => navigate('/lists'),
    'show-prices': () => navigate('/prices'),
  });
  useEffect(connectWindow, []);
  useEffect(() => localStorage.setItem('location', location), [location]);
  return (
    <div className="app">
      <Rail />
      <main>
        <SaveFailure />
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
      <Toasts />
    </div>
  );
}
