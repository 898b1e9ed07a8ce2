import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type KeyboardEvent, useEffect, useId, useState } from 'react';
import { dismissError, showError } from './view-store.ts';

type AsyncAction = () => Promise<unknown>;

/** Runs a button's asynchronous actions one at a time. A failure replaces the currently displayed error. */
export function useAction(): [isPending: boolean, runAction: (action: AsyncAction) => void] {
  const client = useQueryClient();
  const mutationKey = [useId()];
  const { isPending, mutate } = useMutation({
    mutationKey,
    mutationFn: (action: AsyncAction) => action(),
    onMutate: dismissError,
    onError: showError,
  });
  // Checks `client.isMutating` because a double click can occur before `isPending` has been rendered.
  return [isPending, (action) => client.isMutating({ mutationKey }) === 0 && mutate(action)];
}

export function useNow(intervalMs = 1000): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), intervalMs);
    return () => clearInterval(timer);
  }, [intervalMs]);
  return now;
}

/** A `ref` callback that focuses a field that the user has just opened, with the caret at the end. */
export function focusOnMount(field: HTMLInputElement | HTMLTextAreaElement | null) {
  field?.focus();
  field?.setSelectionRange(field.value.length, field.value.length);
}

export const isTouchDevice = () => matchMedia('(pointer: coarse)').matches;

export const isSubmitShortcut = ({ key, metaKey, ctrlKey }: KeyboardEvent) => key === 'Enter' && (metaKey || ctrlKey);
