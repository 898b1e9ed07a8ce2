import { openAsBlob, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Option } from '@commander-js/extra-typings';
import { ReinsError } from '@reins/orchestrator-core';
import type { MessageOptions } from '@reins/shared-types';
import { collectValues } from './arguments.ts';
import { getApi } from './engine.ts';

export const createAttachOption = () =>
  new Option('--attach <file>', 'an image or another file for the agent; repeatable').argParser(collectValues);

/**
 * Uploads the attachments at `paths`, and sets `typed`, which enables @file mentions and /commands in the text. In CI
 * `typed` is false, because the text may come from an untrusted author.
 */
export async function prepareMessageOptions(paths: string[] = []): Promise<MessageOptions> {
  const attachmentIds = [];
  for (const path of paths) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile())
      throw new ReinsError(`Can't attach ${path}: ${stats ? 'it is not a file' : 'there is no such file'}.`);
    const file = new File([await openAsBlob(path)], basename(path));
    attachmentIds.push((await (await getApi()).attachments.add({ file })).id);
  }
  return { typed: !process.env.CI, attachments: attachmentIds };
}
