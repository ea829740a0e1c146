import { Component, type ReactNode } from 'react';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';

interface Props {
  children: ReactNode;
  /** Going elsewhere clears the fault. */
  location: string;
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

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    return (
      <EmptyState
        title="This screen could not be shown"
        actions={<Button onClick={() => this.setState({ error: undefined })}>Try again</Button>}
      >
        Nothing has been lost, and the rail on the left still works. The cause: {error.message}
      </EmptyState>
    );
  }
}
