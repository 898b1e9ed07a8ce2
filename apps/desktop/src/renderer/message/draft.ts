import { ATTACHMENT_LIMITS, type Attachment, getAttachmentError, getErrorMessage } from '@reins/shared-types';
import { dismissError, getDraft, setDraft, showError, useDraft, useViewStore } from '../app/view-store.ts';
import { api } from '../connection/api.ts';
import { isDesktop } from '../connection/is-desktop.ts';
import { getDeviceToken } from '../connection/token.ts';

/**
 * The payload of a sent message. Before sending, its text is stored in the draft at `draftKey`, and its attachments in
 * a second draft.
 */
export interface OutgoingMessage {
  text: string;
  typed: true;
  attachments: string[];
  /** An idempotency key. A retry reuses it, so that the message is processed once. */
  key: string;
}

/** Pending uploads by draft key. Each promise resolves to the error of the last failed upload, if any. */
const pendingUploads = new Map<string, Promise<unknown>>();
const parseAttachments = (json: string): Attachment[] => JSON.parse(json || '[]');
const getDraftAttachments = (draftKey: string) => parseAttachments(getDraft(`${draftKey} files`));
const parseSentMessage = (json: string): OutgoingMessage | undefined => (json ? JSON.parse(json) : undefined);
const setProgressLabel = (draftKey: string, label?: string) =>
  useViewStore.setState(({ progressLabels }) => ({ progressLabels: { ...progressLabels, [draftKey]: label } }));

/** Returns a random key. It avoids `randomUUID`, which is unavailable on a page served over plain HTTP. */
export const createIdempotencyKey = () => crypto.getRandomValues(new Uint32Array(3)).join('-');

export const setDraftAttachments = (draftKey: string, files: Attachment[]) =>
  setDraft(`${draftKey} files`, JSON.stringify(files), '[]');

const getOtherAttachments = (draftKey: string, excludedIds: string[]) =>
  getDraftAttachments(draftKey).filter(({ id }) => !excludedIds.includes(id));

export const removeDraftAttachments = (draftKey: string, ids: string[]) =>
  setDraftAttachments(draftKey, getOtherAttachments(draftKey, ids));

export function useMessageDraft(draftKey: string) {
  const [text, files] = [useDraft(draftKey), parseAttachments(useDraft(`${draftKey} files`))];
  return {
    text,
    files,
    isEmpty: text.trim() === '' && files.length === 0,
    progressLabel: useViewStore(({ progressLabels }) => progressLabels[draftKey]),
    /** The idempotency key of a sent message whose delivery is not yet confirmed. */
    unconfirmedKey: parseSentMessage(useDraft(`${draftKey} sent`))?.key,
  };
}

/** Uploads a file. A browser uses HTTP, because a file can exceed the WebSocket's message limit. */
async function uploadFile(file: File): Promise<Attachment> {
  if (isDesktop) return api.attachments.add({ file });
  const body = new FormData();
  body.set('file', file);
  const response = await fetch('/api/attachments', {
    method: 'POST',
    body,
    headers: { authorization: `Bearer ${getDeviceToken()}` },
  });
  if (!response.ok) throw new Error(response.statusText || `status ${response.status}`);
  return response.json();
}

async function attachFile(draftKey: string, file: File) {
  const rejectionReason = getAttachmentError(file);
  if (rejectionReason) throw new Error(rejectionReason);
  if (getDraftAttachments(draftKey).length >= ATTACHMENT_LIMITS.maxFiles)
    throw new Error(`${file.name} was not attached: a message takes at most ${ATTACHMENT_LIMITS.maxFiles} files.`);
  setProgressLabel(draftKey, `Attaching ${file.name}…`);
  const attachment = await uploadFile(file)
    .catch((error: unknown) => {
      throw new Error(`${file.name} was not attached: ${getErrorMessage(error)}`);
    })
    .finally(() => setProgressLabel(draftKey));
  setDraftAttachments(draftKey, [...getOtherAttachments(draftKey, [attachment.id]), attachment]);
}

export function attachFiles(draftKey: string, files: File[]) {
  dismissError();
  for (const file of files) {
    const uploadPromise = Promise.resolve(pendingUploads.get(draftKey)).then((previousError) =>
      attachFile(draftKey, file).then(
        () => previousError,
        (error: unknown) => {
          showError(error);
          return error;
        },
      ),
    );
    pendingUploads.set(draftKey, uploadPromise);
    void uploadPromise.then(() => pendingUploads.get(draftKey) === uploadPromise && pendingUploads.delete(draftKey));
  }
}

/** Removes the delivered message from the draft at `draftKey`. Text typed after it is preserved. */
export function clearSentDraft(draftKey: string) {
  const sentMessage = parseSentMessage(getDraft(`${draftKey} sent`));
  if (!sentMessage) return;
  const text = getDraft(draftKey);
  if (text.startsWith(sentMessage.text)) setDraft(draftKey, text.slice(sentMessage.text.length));
  removeDraftAttachments(draftKey, sentMessage.attachments);
  setDraft(`${draftKey} sent`, '');
}

/** Passes the draft at `draftKey`, which may be empty, to `send`. The draft is cleared only after `send` succeeds. */
export async function sendMessage<Result>(draftKey: string, send: (message: OutgoingMessage) => Promise<Result>) {
  const uploadError = await pendingUploads.get(draftKey);
  if (uploadError) throw new Error(`Nothing was sent. ${getErrorMessage(uploadError)}`);
  const content = { text: getDraft(draftKey), attachments: getDraftAttachments(draftKey).map(({ id }) => id) };
  const previousMessage = parseSentMessage(getDraft(`${draftKey} sent`));
  const isRetry =
    previousMessage?.text === content.text && previousMessage.attachments.join() === content.attachments.join();
  const message: OutgoingMessage = isRetry ? previousMessage : { ...content, typed: true, key: createIdempotencyKey() };
  setDraft(`${draftKey} sent`, JSON.stringify(message));
  if (message.text.trim() || message.attachments.length > 0) setProgressLabel(draftKey, 'Sending…');
  const result = await send(message).finally(() => setProgressLabel(draftKey));
  clearSentDraft(draftKey);
  return result;
}
