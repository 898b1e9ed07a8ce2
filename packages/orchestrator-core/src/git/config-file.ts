export interface ConfigEntry {
  section: string;
  subsection?: string;
  key: string;
  value: string;
}

const quoteValue = (text: string) => `"${text.replace(/[\\"]/g, '\\$&').replaceAll('\n', '\\n')}"`;

export const formatConfig = (entries: ConfigEntry[]) =>
  entries
    .map(({ section, subsection, key, value }) => {
      const header = subsection === undefined ? section : `${section} ${quoteValue(subsection)}`;
      return `[${header}]\n\t${key} = ${quoteValue(value)}\n`;
    })
    .join('');
