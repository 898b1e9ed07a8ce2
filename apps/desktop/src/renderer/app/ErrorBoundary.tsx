import { getErrorMessage, type Screen } from '@reins/shared-types';
import { Component, type ReactNode } from 'react';
import { onReconnect } from '../connection/connection.ts';
import { Button } from '../ui/Button.tsx';
import { EmptyState } from '../ui/Layout.tsx';

interface Props {
  screen: Screen;
  children: ReactNode;
}

/** Catches a screen's errors, such as a failure to fetch its code, so that the other screens keep working. */
export class ErrorBoundary extends Component<Props, { error?: string }> {
  override state: { error?: string } = {};

  static getDerivedStateFromError = (error: unknown) => ({ error: getErrorMessage(error) });

  #unsubscribe?: () => void;

  override componentDidMount() {
    // The connection may have been lost while the screen's code was loading.
    this.#unsubscribe = onReconnect(() => this.state.error && location.reload());
  }

  override componentWillUnmount() {
    this.#unsubscribe?.();
  }

  override componentDidUpdate({ screen }: Props) {
    if (screen !== this.props.screen && this.state.error) this.setState({ error: undefined });
  }

  override render() {
    if (!this.state.error) return this.props.children;
    return (
      <EmptyState title="This screen can't be shown">
        {this.state.error}
        <Button onClick={() => location.reload()}>Load it again</Button>
      </EmptyState>
    );
  }
}
