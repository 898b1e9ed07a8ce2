import { memo, type ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';

export const Link = ({ href = '', children }: { href?: string; children?: ReactNode }) =>
  /^https?:\/\//.test(href) ? (
    <a href={href} title={href} target="_blank" rel="noreferrer" className="text-accent underline">
      {children}
    </a>
  ) : (
    <span>{children}</span>
  );

/** Raw HTML is rendered as text, images are never fetched, and links open only in the browser, on a click. */
const defaultComponents: Components = {
  img: ({ alt, src }) => <span className="text-soft">[image: {alt || String(src)}]</span>,
  a: Link,
};

export const Markdown = memo(({ children, components }: { children: string; components?: Components }) => (
  <div className="markdown">
    <ReactMarkdown remarkPlugins={[remarkGfm]} components={components ?? defaultComponents}>
      {children}
    </ReactMarkdown>
  </div>
));
