import { isDeepStrictEqual } from 'node:util';
import {
  getCheckLabel,
  type OriginalSetup,
  type ProjectConfig,
  type ProjectSetup,
  projectConfigSchema,
  SETUP_FIELDS,
} from '@reins/shared-types';
import { isSeq, parseDocument } from 'yaml';
import { ReinsError } from '../common/errors.ts';
import { readTextFile } from '../common/text-file.ts';
import { getProjectConfigPath, loadProjectConfig } from './catalog.ts';
import { parseYaml } from './yaml-file.ts';

/** Returns each part of the project setup from the config, in the form that a user would type. */
export function getConfiguredSetup({ setup, check, defaults, copy, preview }: ProjectConfig): Partial<ProjectSetup> {
  return {
    setup: setup?.map((command) => (typeof command === 'string' ? command : command.run)),
    check: (defaults?.check ?? check)?.map(getCheckLabel),
    copy,
    preview,
  };
}

const toList = (value: string | string[] = []) => [value].flat().filter(Boolean);

/**
 * A three-way merge by key: returns `setup` without the keys that only the file has changed since `original` was
 * loaded. Throws if both have changed a key, to different values.
 */
export function selectKeysToSave(project: string, setup: ProjectSetup, original: OriginalSetup): Partial<ProjectSetup> {
  const savedSetup = getConfiguredSetup(loadProjectConfig(project));
  const selectedSetup: Partial<ProjectSetup> = { ...setup };
  for (const { key } of SETUP_FIELDS) {
    const [base, ours, theirs] = [original.setup, setup, savedSetup].map((version) => toList(version[key]));
    const isFileUnchanged = original.proposed.includes(key)
      ? savedSetup[key] === undefined
      : isDeepStrictEqual(theirs, base);
    if (isFileUnchanged) continue;
    if (!isDeepStrictEqual(ours, base) && !isDeepStrictEqual(ours, theirs)) {
      throw new ReinsError(
        `Nothing was saved, because \`${key}\` was also changed in ${getProjectConfigPath(project)}. The file has ${JSON.stringify(theirs)}, and your edit has ${JSON.stringify(ours)}.`,
        'conflict',
      );
    }
    delete selectedSetup[key];
  }
  return selectedSetup;
}

/** Applies `setup` to the config's text. Comments, other keys and the options of unchanged commands are preserved. */
export function buildEditedConfig(project: string, setup: Partial<ProjectSetup>) {
  const file = getProjectConfigPath(project);
  const source = readTextFile(file) ?? '';
  const config = loadProjectConfig(project);
  const previousSetup = getConfiguredSetup(config);
  const document = parseDocument(source.replaceAll('\r\n', '\n'));

  for (const key of ['copy', 'setup', 'check'] as const) {
    const labels = setup[key];
    if (!labels) continue;
    const path = key === 'check' && config.defaults?.check ? ['defaults', key] : [key];
    // An empty setup is written explicitly, so that none is proposed again.
    if (JSON.stringify(previousSetup[key] ?? (key === 'setup' ? null : [])) === JSON.stringify(labels)) continue;
    const node = document.getIn(path, true);
    const previousItems = isSeq(node) ? node.items : [node];
    const items = labels.map((label) => previousItems[previousSetup[key]?.indexOf(label) ?? -1] ?? label);
    const list = document.createNode(items);
    if (isSeq(node)) node.items = list.items;
    else document.setIn(path, list);
  }
  const preview = (setup.preview ?? previousSetup.preview)?.trim() || undefined;
  if (preview && preview !== previousSetup.preview) document.set('preview', preview);
  if (!preview && previousSetup.preview) document.delete('preview');

  const text = document.toString({ lineWidth: 0 }).replaceAll('\n', source.includes('\r\n') ? '\r\n' : '\n');
  return { file, text, config: parseYaml(file, text, projectConfigSchema).value };
}
