import { Dialog } from '@base-ui/react/dialog';
import { getBaseName } from '@reins/shared-types';
import { Command, defaultFilter } from 'cmdk';
import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { navigateTo, openRun } from '../app/screen.ts';
import { setUiState } from '../app/view-store.ts';
import { useConnection } from '../connection/connection.ts';
import { getDisplayStatus } from '../connection/runs.ts';
import { Modal } from '../ui/ConfirmDialog.tsx';
import { StatusIcon } from '../ui/Status.tsx';
import { formatShortcut, listEnabledCommands, runCommand } from './registry.ts';

const GROUP_CLASS_NAME =
  '**:[[cmdk-group-heading]]:px-2 **:[[cmdk-group-heading]]:py-1.5 **:[[cmdk-group-heading]]:text-xs **:[[cmdk-group-heading]]:text-soft';
const MIN_MATCH_SCORE = 0.1;

const renderGroup = (heading: string, items: ReactNode[]) =>
  items.length > 0 && <Command.Group heading={heading}>{items}</Command.Group>;

export default function CommandPalette({ onClose }: { onClose(): void }) {
  const [query, setQuery] = useState('');
  const [hasSelection, setHasSelection] = useState(false);
  const { open: openRuns = [], ended: endedRuns = [] } = useConnection();
  const filterByQuery = <Item,>(items: Item[], getSearchText: (item: Item) => string) =>
    items
      .map((item) => ({ item, score: defaultFilter(getSearchText(item), query.trim()) }))
      .filter(({ score }) => score > MIN_MATCH_SCORE)
      .sort((left, right) => (query ? right.score - left.score : 0))
      .map(({ item }) => item);
  const commands = filterByQuery(
    listEnabledCommands().filter(({ id }) => id !== 'palette'),
    ({ label }) => label,
  );
  const [buttons] = useState(() => [...document.querySelectorAll<HTMLElement>('[data-actions] > button:enabled')]);
  const actions = filterByQuery(
    buttons.filter(({ textContent }) => textContent),
    ({ textContent }) => textContent,
  );
  const runs = filterByQuery([...openRuns, ...endedRuns], ({ title, project }) => `${title} ${getBaseName(project)}`);

  const renderItem = (value: string, action: () => void, content: ReactNode, hint?: string) => (
    <Command.Item
      key={value}
      value={value}
      className="flex h-8 items-center gap-2 rounded-md px-2 aria-selected:bg-hover"
      onSelect={() => {
        setHasSelection(true);
        // Runs `action` after the dialog has closed, so that it can move the focus.
        setTimeout(() => {
          onClose();
          setTimeout(action);
        });
      }}
    >
      {content}
      <span className="ml-auto shrink-0 text-xs text-soft">{hint}</span>
    </Command.Item>
  );
  const commandItems = commands.map(({ id, label }) => renderItem(id, () => runCommand(id), label, formatShortcut(id)));
  const actionItems = actions.map((button) =>
    renderItem(`press ${button.textContent}`, () => button.click(), button.textContent),
  );
  const runItems = runs.map((run) => {
    const content = (
      <>
        <StatusIcon status={getDisplayStatus(run)} />
        <span className="truncate">{run.title}</span>
      </>
    );
    return renderItem(run.id, () => openRun(run), content, getBaseName(run.project));
  });
  const searchHistory = () => {
    setUiState('history text', query);
    navigateTo({ name: 'history' });
  };

  return (
    <Modal onClose={onClose} className="w-xl" finalFocus={!hasSelection}>
      <Dialog.Title className="sr-only">Command palette</Dialog.Title>
      <Command label="Command or run" shouldFilter={false} loop vimBindings={false}>
        <Command.Input
          value={query}
          onValueChange={setQuery}
          placeholder="Type a command, a run, or anything to search for…"
          className="w-full border-b px-4 py-3 outline-none placeholder:text-soft"
        />
        <Command.List className={`max-h-[55vh] scroll-py-2 overflow-y-auto p-1.5 ${GROUP_CLASS_NAME}`}>
          {renderGroup('Commands', commandItems)}
          {renderGroup('This run', actionItems)}
          {renderGroup('Runs', runItems)}
          {query.trim() &&
            renderItem(
              'search for',
              searchHistory,
              <>
                <Search />
                <span className="truncate">Search the history for “{query}”</span>
              </>,
            )}
        </Command.List>
      </Command>
    </Modal>
  );
}
