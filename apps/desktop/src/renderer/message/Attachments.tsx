import { type Attachment, formatBytes } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { File, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { queries } from '../connection/api.ts';
import { IconButton } from '../ui/Button.tsx';

export function Chip({ name, onRemove, children }: { name: string; onRemove?(): void; children: ReactNode }) {
  return (
    <li className="flex min-h-8 max-w-full items-center gap-1.5 rounded-md border bg-panel px-1.5 text-xs">
      {children}
      {onRemove && <IconButton icon={X} label={`Remove ${name}`} className="-mr-1.5" onClick={onRemove} />}
    </li>
  );
}

function Thumbnail({ id, name }: Attachment) {
  const { data } = useQuery(
    queries.attachments.picture.queryOptions({ input: { id }, staleTime: Number.POSITIVE_INFINITY, gcTime: 60_000 }),
  );
  const [isEnlarged, setEnlarged] = useState(false);
  if (!data) return <File className="text-soft" />;
  return (
    <button
      type="button"
      aria-pressed={isEnlarged}
      className="min-w-0 cursor-zoom-in py-1 aria-pressed:cursor-zoom-out"
      onClick={() => setEnlarged(!isEnlarged)}
    >
      <img
        src={data}
        alt={name}
        className={`rounded-sm ${isEnlarged ? 'max-h-[40vh]' : 'h-8 max-w-16 object-cover'}`}
      />
    </button>
  );
}

interface Props {
  files?: Attachment[];
  className?: string;
  onRemove?(id: string): void;
  /** Additional chips, rendered before the files. */
  children?: ReactNode;
}

export function Attachments({ files = [], className = '', onRemove, children }: Props) {
  if (files.length === 0 && !children) return null;
  return (
    <ul aria-label="Attachments" className={`flex flex-wrap items-start gap-1.5 ${className}`}>
      {children}
      {files.map((file) => (
        <Chip key={file.id} name={file.name} onRemove={onRemove && (() => onRemove(file.id))}>
          {file.image ? <Thumbnail {...file} /> : <File className="text-soft" />}
          <span className="max-w-48 truncate">{file.name}</span>
          <span className="shrink-0 text-soft">{formatBytes(file.bytes)}</span>
        </Chip>
      ))}
    </ul>
  );
}
