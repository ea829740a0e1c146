import { useEffect, type ReactElement } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { ArmyLibrary } from '../armies/ArmyLibrary';
import { ArmyScreen } from '../armies/ArmyScreen';
import { NewArmyDialogHost, startNewArmy } from '../armies/NewArmyDialog';
import { startNewList } from '../lists/new-list';
import { chooseFiles } from '../ui/files';
import { loadedLater } from '../ui/loaded-later';
import { Toasts } from '../ui/ToastStack';
import { useCommands } from './commands';
import { connectWindow } from './desktop';
import { ErrorBoundary } from './ErrorBoundary';
import { openFiles } from './open-files';
import { Rail } from './Rail';
import { SaveFailure } from './SaveFailure';

const ListsScreen = loadedLater(async () => (await import('../lists/ListsScreen')).ListsScreen);
const PricesScreen = loadedLater(async () => (await import('../prices/PricesScreen')).PricesScreen);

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
            <Route path="/armies" component={ArmyLibrary} />
            <Route path="/armies/:id">{({ id }) => <ArmyScreen key={id} id={id} />}</Route>
            <Route path="/lists/:id?">{({ id }) => <ListsScreen id={id} />}</Route>
            <Route path="/prices" component={PricesScreen} />
            <Redirect to="/armies" replace />
          </Switch>
          <NewArmyDialogHost />
        </ErrorBoundary>
      </main>
      <Toasts />
    </div>
  );
}
