import { Dialog } from '@base-ui/react/dialog';
import { type Artifact, formatBytes, getImageType } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { queries } from '../connection/api.ts';
import { Modal } from '../ui/ConfirmDialog.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import { ScrollArea } from '../ui/Layout.tsx';
import { useFeedState } from './feed.ts';

interface Props extends Artifact {
  entry: number;
  captionPrefix?: string;
}

function useArtifactContent({ entry, name }: Props) {
  const id = useFeedState(({ state }) => state.id);
  return useQuery(queries.runs.artifact.queryOptions({ input: { id, entry, name } }));
}

function ImageArtifact({ caption, ...file }: Props & { caption: string }) {
  const { data, error } = useArtifactContent(file);
  const [isEnlarged, setEnlarged] = useState(false);
  return (
    <figure className="min-w-0 max-w-md space-y-1">
      {error ? (
        <p className="text-soft">{error.message}</p>
      ) : (
        <button
          type="button"
          title="Enlarge"
          className="block aspect-[8/5] w-full cursor-zoom-in overflow-hidden rounded-lg border border-edge"
          onClick={() => setEnlarged(true)}
        >
          {data && <img src={data.image} alt={caption} className="size-full object-contain" />}
        </button>
      )}
      <figcaption className="truncate text-xs text-soft">{caption}</figcaption>
      {isEnlarged && (
        <Modal className="w-max space-y-2 p-3" onClose={() => setEnlarged(false)}>
          <Dialog.Title className="text-xs text-soft">{caption}</Dialog.Title>
          <img src={data?.image} alt={caption} className="max-h-[76vh]" />
        </Modal>
      )}
    </figure>
  );
}

function TextArtifact(file: Props) {
  const { data, error } = useArtifactContent(file);
  if (data?.text !== undefined) return <ScrollArea className="code-block max-h-64">{data.text}</ScrollArea>;
  return (
    <p className="text-soft wrap-anywhere">
      {error?.message ?? (data && `This file is neither text nor an image. It is stored in ${data.path}.`)}
    </p>
  );
}

/** A file produced by a check. It is rendered only as an image or plain text, so its content cannot execute. */
export function ArtifactView(file: Props) {
  const { name, page, captionPrefix, bytes } = file;
  const caption = [captionPrefix, page ? `The page ${page}` : name].filter(Boolean).join(' · ');
  if (getImageType(name)) return <ImageArtifact caption={caption} {...file} />;
  const summary = (
    <>
      <span className="min-w-0 flex-1 truncate font-mono text-xs">{caption}</span>
      <span className="text-xs text-soft">{formatBytes(bytes)}</span>
    </>
  );
  return (
    <div className="min-w-0">
      <Disclosure summary={summary}>
        <TextArtifact {...file} />
      </Disclosure>
    </div>
  );
}
