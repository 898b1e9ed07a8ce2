/**
 * Matches an assignment whose value is one shell word: adjacent quoted and unquoted parts. An unquoted part may contain
 * `${NAME:-a default}` and `Bash(git *)`.
 */
const ASSIGNMENT_PATTERN =
  /^[ \t]*(?:(?:export|readonly)[ \t]+)?(\w+)[ \t]*=[ \t]*((?!#)(?:"(?:\\.|[^"\\])*"|'[^']*'|\$\{[^{}\n]*\}|\([^()\n]*\)|[^\s"';])*)([^\n]*)/gms;

export interface Ralphrc {
  values: Map<string, string>;
  /** Keys whose value requires a shell to evaluate, or that a shell would parse differently from how it appears. */
  unreadableKeys: string[];
}

/** Parses a .ralphrc as data. Ralph executes this file, but Reins runs nothing in it. */
export function parseRalphrc(source: string, env: NodeJS.ProcessEnv): Ralphrc {
  const values = new Map<string, string>();
  const unreadableKeys: string[] = [];
  const expandVariables = (text: string) =>
    text.replace(
      /\\(\n|["\\$`])|\$\{(\w+)(?::?[-=]([^{}]*))?\}|\$(\w+)/g,
      (_, escapedCharacter, bracedName, fallback = '', bareName) => {
        if (escapedCharacter) return escapedCharacter === '\n' ? '' : escapedCharacter;
        const name = bracedName ?? bareName;
        return values.get(name) || env[name] || fallback.replace(/^(["'])(.*)\1$/, '$2');
      },
    );

  const assignments = source.replace(/\r\n?/g, '\n').matchAll(ASSIGNMENT_PATTERN);
  for (const [, key = '', rawValue = '', trailingText = ''] of assignments) {
    if (/\$\(|`/.test(rawValue.replace(/^'[^']*'$/, '')) || !/^\s*([#;]|$)/.test(trailingText)) {
      unreadableKeys.push(key);
      continue;
    }
    const parts = rawValue.matchAll(/"((?:\\.|[^"\\])*)"|'([^']*)'|((?:\$\{[^{}]*\}|[^"'])+)/gs);
    const expandedParts = [...parts].map(
      ([, doubleQuoted, singleQuoted, unquoted]) => singleQuoted ?? expandVariables(doubleQuoted ?? unquoted ?? ''),
    );
    values.set(key, expandedParts.join(''));
  }
  return { values, unreadableKeys };
}

/** Splits on commas and spaces, but not inside parentheses. */
export const splitToolList = (list: string): string[] => list.match(/[^\s,()]+(?:\([^)]{0,1000}\))?/g) ?? [];
