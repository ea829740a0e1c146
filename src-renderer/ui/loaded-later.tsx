import type { ComponentType } from 'react';
import { useAwaited } from '../storage/awaited';

/** A component whose code is fetched when it is first shown. */
export function loadedLater<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let loading: Promise<ComponentType<Props>> | undefined;
  return function LoadedLater(props: Props) {
    const Loaded = useAwaited((loading ??= load()))?.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
