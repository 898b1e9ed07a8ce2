import { applyEdits, findNodeAtLocation, getNodeValue, modify, parseTree } from 'jsonc-parser';

/** A part of a file that defines what a check runs. The run may change the rest, such as its dependencies. */
export interface DefinitionPart {
  file: string;
  /** The display name, such as "the script test in package.json". */
  name: string;
  /** Extracts the part from `text`, normalized for comparison. Returns an empty string if `text` lacks it. */
  read(text: string): string;
  /** Returns `currentText` with the part restored from `originalText`. Undefined if the part is the whole file. */
  restore?(currentText: string, originalText: string): string;
}

export const createWholeFilePart = (file: string): DefinitionPart => ({
  file,
  name: file,
  read: (text) => text.replaceAll('\r', '').trim(),
});

export function getJsonValue(text: string, path: string[]): unknown {
  const root = parseTree(text);
  const node = root && findNodeAtLocation(root, path);
  return node && getNodeValue(node);
}

export const createJsonKeyPart = (
  file: string,
  path: string[],
  name = `\`${path.join('.')}\` in ${file}`,
): DefinitionPart => ({
  file,
  name,
  read: (text) => JSON.stringify(getJsonValue(text, path)) ?? '',
  restore(currentText, originalText) {
    const indent = /^[ \t]+/m.exec(currentText)?.[0] ?? '  ';
    const formattingOptions = { insertSpaces: indent !== '\t', tabSize: indent.length };
    return applyEdits(currentText, modify(currentText, path, getJsonValue(originalText, path), { formattingOptions }));
  },
});

export const stripHashComments = (text: string) =>
  text
    .replace(/^\s*#.*/gm, '')
    .replace(/\s+/g, ' ')
    .trim();

interface BlockSelector {
  /** Splits `text` into blocks whose concatenation equals `text`. */
  split(text: string): string[];
  isSelected(block: string): boolean;
  normalize?(text: string): string;
}

/** Creates a part from selected blocks of `file`, such as sections or rules. */
export const createBlocksPart = (
  file: string,
  name: string,
  { split, isSelected, normalize = stripHashComments }: BlockSelector,
): DefinitionPart => ({
  file,
  name,
  read: (text) => normalize(split(text).filter(isSelected).join('\n')),
  restore(currentText, originalText) {
    const blocks = split(`${currentText}\n`);
    const index = blocks.findIndex(isSelected);
    const otherBlocks = blocks.filter((block) => !isSelected(block));
    return otherBlocks
      .toSpliced(index === -1 ? otherBlocks.length : index, 0, ...split(`${originalText}\n`).filter(isSelected))
      .join('');
  },
});

/** Creates a part from the sections of a TOML or INI file whose names start with `prefix`. */
export const createSectionsPart = (file: string, prefix: string) =>
  createBlocksPart(file, `\`[${prefix}]\` in ${file}`, {
    split: (text) => text.split(/^(?=\[+[\w.:"' -]+\]+\s*(?:#.*)?$)/m),
    isSelected: (block) => block.replace(/^\[+\s*/, '[').startsWith(`[${prefix}`),
  });

export const createLinesPart = (file: string, pattern: RegExp) =>
  createBlocksPart(file, file, { split: (text) => text.split(/(?<=\n)/), isSelected: (line) => pattern.test(line) });
