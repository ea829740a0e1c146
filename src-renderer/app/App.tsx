import { useEffect, useLayoutEffect, type ReactElement } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { ACTION_COMMANDS, type MenuCommand } from '@shared/base/bridge';
import { newArmyRequest } from '../shelf/new-army-request';
import { Help } from '../help/Help';
import { useStore } from '../storage/store';
import { chooseFiles } from '../ui/files';
import { SETTLED_MS, usePainted } from '../ui/gradually';
import { loadedLater, loadedSoon, loadWhatIsWaiting } from '../ui/loaded-later';
import { useTopAt } from '../ui/scrolling';
import { Toasts } from '../ui/ToastStack';
import { useCommands } from '../ui/commands';
import { connectWindow } from './desktop';
import { ErrorBoundary } from './ErrorBoundary';
import { openFiles } from './open-files';
import { Rail } from './Rail';
import { ReloadBanner } from './ReloadBanner';
import { SaveFailure } from './SaveFailure';
import { redirectFrom, SECTIONS, type Place } from './sections';

const Notices = loadedLater(async () => (await import('../backups/Notices')).Notices);
const NewArmyDialog = loadedSoon(async () => (await import('../armies/NewArmyDialog')).NewArmyDialog);

const runAction = async (command: MenuCommand): Promise<unknown> => (await import('./all-actions')).runAction(command);

/** What can wait until the first screen is painted: the library's notices, and what the next click is likely to need. */
function AfterFirstPaint(): ReactElement | false {
  const painted = usePainted(SETTLED_MS);
  useEffect(() => {
    if (painted) void loadWhatIsWaiting().then(() => SECTIONS.forEach(({ prepare }) => void prepare?.({})));
  }, [painted]);
  return painted && <Notices />;
}

export function App(): ReactElement {
  const [location, navigate] = useLocation();
  const newArmy = useStore(newArmyRequest);
  const main = useTopAt<HTMLElement>(location, '.page-body, .page-panel');
  useCommands({
    'open-file': () => chooseFiles(openFiles),
    ...Object.fromEntries(ACTION_COMMANDS.map((command) => [command, () => void runAction(command)])),
    ...Object.fromEntries(SECTIONS.map(({ path }) => [`show-${path.slice(1)}`, () => navigate(path)])),
  });
  useLayoutEffect(connectWindow, []);
  useEffect(() => localStorage.setItem('location', location), [location]);
  return (
    <div className="app">
      <Rail />
      <main ref={main}>
        <SaveFailure />
        <ReloadBanner />
        <ErrorBoundary location={location} aside>
          <AfterFirstPaint />
        </ErrorBoundary>
        <ErrorBoundary location={location}>
          <Switch>
            {SECTIONS.map(({ path, Screen }) => (
              <Route key={path} path={`${path}/:id?/:view?`}>
                {({ id, view }: Place) => <Screen id={id} view={view} />}
              </Route>
            ))}
            <Redirect to={redirectFrom(location)} replace />
          </Switch>
          {newArmy && <NewArmyDialog {...newArmy} />}
        </ErrorBoundary>
      </main>
      <ErrorBoundary location={location} aside>
        <Help />
      </ErrorBoundary>
      <Toasts />
    </div>
  );
}
