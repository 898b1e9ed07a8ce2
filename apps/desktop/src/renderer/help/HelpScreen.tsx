import { APP_COMMAND_LIST } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import type { Components } from 'react-markdown';
import { navigateTo } from '../app/screen.ts';
import { formatShortcut } from '../commands/registry.ts';
import { LoadingState, Page } from '../ui/Layout.tsx';
import { Link, Markdown } from '../ui/Markdown.tsx';
import { Select } from '../ui/Select.tsx';
import { TOPICS } from './topics.ts';

const pageLoaders = import.meta.glob<string>(
  ['../../../../../docs/*.md', '!**/architecture.md', '!**/performance.md'],
  { query: '?raw', import: 'default' },
);

/** Opens links to other manual pages in this screen. Images are omitted, because they are screenshots of this app. */
const markdownComponents: Components = {
  img: () => null,
  a({ href = '', children }) {
    const topic = /^([\w-]+)\.md/.exec(href)?.[1];
    if (!topic || !(topic in TOPICS)) return <Link href={href}>{children}</Link>;
    return (
      <button type="button" className="text-accent underline" onClick={() => navigateTo({ name: 'help', topic })}>
        {children}
      </button>
    );
  },
};

function ShortcutList() {
  const shortcuts = [
    ['Send, or start a run', 'Enter'],
    ['New line', 'Shift+Enter'],
    ['Name a file', '@'],
    ['Use one of your commands or skills', '/'],
    ...APP_COMMAND_LIST.filter(({ key }) => key).map(({ id, label }) => [label, formatShortcut(id)]),
  ];
  return (
    <dl className="rows">
      {shortcuts.map(([label, key]) => (
        <div key={label} className="flex justify-between gap-4 px-3 py-1.5">
          <dt>{label}</dt>
          <dd className="text-soft">{key}</dd>
        </div>
      ))}
    </dl>
  );
}

function ManualPage({ topic }: { topic: string }) {
  const loadPage = Object.entries(pageLoaders).find(([file]) => file.endsWith(`/${topic}.md`))?.[1];
  const { data, error } = useQuery({
    queryKey: ['manual', topic],
    queryFn: () => loadPage?.() ?? 'The manual has no such page.',
  });
  return data ? <Markdown components={markdownComponents}>{data}</Markdown> : <LoadingState error={error} />;
}

export default function HelpScreen({ topic = 'getting-started' }: { topic?: string }) {
  const options = Object.entries(TOPICS).map(([value, label]) => ({ value, label }));
  const topicSelect = (
    <Select
      aria-label="Topic"
      className="picker"
      options={options}
      value={topic}
      onChange={(value) => navigateTo({ name: 'help', topic: value })}
    />
  );
  return (
    <Page key={topic} title="Help" actions={topicSelect}>
      <div className="manual mx-auto max-w-3xl">
        {topic === 'shortcuts' ? <ShortcutList /> : <ManualPage topic={topic} />}
      </div>
    </Page>
  );
}
