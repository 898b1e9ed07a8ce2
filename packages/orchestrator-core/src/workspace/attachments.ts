import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type Attachment, attachmentSchema, getAttachmentError } from '@reins/shared-types';
import { imageSize } from 'image-size';
import { writeFileAtomic } from '../common/atomic-write.ts';
import { DAY_MS, getSystemTime } from '../common/clock.ts';
import { ReinsError } from '../common/errors.ts';
import { tryOrUndefined } from '../common/try-or-undefined.ts';
import { removeDirectory, touchPath } from './file-system.ts';

const UNSENT_RETENTION_MS = 30 * DAY_MS;
const MAX_NAME_LENGTH = 60;

/** Returns a file name that is valid on every file system, and keeps its extension. */
const sanitizeFileName = (name: string) =>
  [...name.normalize().replace(/[\p{Cc}<>:"/\\|?*]/gu, '_')]
    .slice(-MAX_NAME_LENGTH)
    .join('')
    .replace(/[. ]+$/, '') || 'file';

const computeAttachmentId = (name: string, content: Uint8Array) =>
  createHash('sha256').update(`${name}/`).update(content).digest('hex').slice(0, 32);

/** Stores the files that users attach. They are outside every project, so none can be committed. */
export class AttachmentStore {
  readonly directory: string;

  constructor(dataDirectory: string) {
    this.directory = join(dataDirectory, 'attachments');
  }

  async add(file: File): Promise<Attachment> {
    const rejectionReason = getAttachmentError(file);
    if (rejectionReason) throw new ReinsError(rejectionReason);
    const [name, content] = [sanitizeFileName(file.name), await file.bytes()];
    const id = computeAttachmentId(name, content);
    const directory = join(this.directory, id);
    await mkdir(directory, { recursive: true, mode: 0o700 });
    writeFileAtomic(join(directory, name), Buffer.from(content));
    touchPath(directory);
    return this.getMetadata(id);
  }

  getMetadata(id: string): Attachment {
    // Uses the first name in sort order. If the file is being rewritten, its temporary file has a longer name.
    const names = /^[\da-f]{32}$/.test(id) ? tryOrUndefined(() => readdirSync(join(this.directory, id))) : undefined;
    const [name] = names?.sort() ?? [];
    if (!name) throw new ReinsError('An attachment no longer exists. Remove it, and attach it again.', 'not-found');
    const content = readFileSync(this.getPath({ id, name }));
    // Detected from the content, because the model API rejects an image whose declared media type is wrong.
    const imageFormat = tryOrUndefined(() => imageSize(content).type)?.replace('jpg', 'jpeg');
    const image = attachmentSchema.shape.image.safeParse(`image/${imageFormat}`).data;
    return { id, name, bytes: content.length, image };
  }

  /** Whether one of the attachments in `ids` is a copy of the file at `path`. */
  hasCopyOf(ids: string[], path: string): boolean {
    const name = sanitizeFileName(basename(path));
    const isCopy = (id: string) =>
      existsSync(this.getPath({ id, name })) && computeAttachmentId(name, readFileSync(path)) === id;
    return ids.some((id) => tryOrUndefined(() => isCopy(id)));
  }

  getPath({ id, name }: Pick<Attachment, 'id' | 'name'>): string {
    return join(this.directory, id, name);
  }

  getImageDataUrl(id: string): string {
    const attachment = this.getMetadata(id);
    if (!attachment.image) throw new ReinsError(`${attachment.name} is not an image.`);
    return `data:${attachment.image};base64,${readFileSync(this.getPath(attachment), 'base64')}`;
  }

  /**
   * Deletes the attachments that are not in `referencedIds`: those in `releasedIds` immediately, and unsent ones after
   * `UNSENT_RETENTION_MS`.
   */
  async prune(referencedIds: string[], releasedIds: string[] = []) {
    const unusedIds = new Set(tryOrUndefined(() => readdirSync(this.directory))).difference(new Set(referencedIds));
    for (const id of unusedIds) {
      const directory = join(this.directory, id);
      if (releasedIds.includes(id) || statSync(directory).mtimeMs < getSystemTime() - UNSENT_RETENTION_MS)
        await removeDirectory(directory);
    }
  }
}
