import { Component, type ReactNode } from 'react';

interface Props {
  onError: (error: unknown) => void;
  /** What is shown in place of the children once they have thrown. */
  fallback?: (error: unknown) => ReactNode;
  children: ReactNode;
}

interface State {
  broken: { error: unknown } | null;
}

/** Keeps an error from reaching the host's tree. */
export class Boundary extends Component<Props, State> {
  override state: State = { broken: null };

  static getDerivedStateFromError(error: unknown): State {
    return { broken: { error } };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    const { broken } = this.state;
    return broken ? this.props.fallback?.(broken.error) : this.props.children;
  }
}
