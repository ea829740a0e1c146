import { Component, type ReactNode } from 'react';
import { Link } from 'wouter';
import { repairLibrary } from '../storage/repair';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { isLoadFailure, saveAndReload } from './recovery';
import { SECTIONS } from './sections';

interface Props {
  children: ReactNode;
  /** Going elsewhere clears the fault. */
  location: string;
  /** It holds no screen, so a failure to load is left to the banner that offers a reload. */
  aside?: boolean;
}

interface State {
  error?: Error;
  location?: string;
}

/** Keeps a fault in one screen from taking the rail, and the way back, with it. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: Error): State {
    return { error };
  }

  static getDerivedStateFromProps({ location }: Props, state: State): State | null {
    return location === state.location ? null : { location, error: undefined };
  }

  /** Records are not checked as they are read, which would slow every screen, so this is where damage shows. */
  override componentDidCatch(error: Error): void {
    if (!isLoadFailure(error)) void repairLibrary();
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    const missing = isLoadFailure(error);
    if (missing && this.props.aside) return null;
    const section = SECTIONS.find(({ path }) => this.props.location.startsWith(`${path}/`));
    const actions = (
      <>
        {section && <Link href={section.path}>Back to {section.label}</Link>}
        <Button onClick={() => (missing ? void saveAndReload() : this.setState({ error: undefined }))}>
          Try again
        </Button>
      </>
    );
    return (
      <EmptyState alone title="This screen could not be shown" actions={actions}>
        Nothing has been lost, and you can still go to the other screens. The cause:{' '}
        {missing ? 'a part of the app could not be loaded.' : error.message}
      </EmptyState>
    );
  }
}
