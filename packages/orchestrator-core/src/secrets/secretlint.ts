import { extname } from 'node:path';
import { isPlausibleSecret, LOCAL_HOST_PATTERN, type Secret, URL_PASSWORD_PATTERN } from './secret-values.ts';

/**
 * `filter-comments` would let a comment in the scanned file disable the scan. `gcp` reads files from the disk, and the
 * keys that it finds in JSON are found by `privatekey` too.
 */
const DISABLED_RULE_PATTERN = /-(filter-comments|gcp)$/;

async function loadLinter() {
  const [{ lintSource }, { recommendedRules }] = await Promise.all([
    import('@secretlint/core'),
    import('@secretlint/core/builtin/recommend'),
  ]);
  const rules = recommendedRules.filter(({ meta }) => !DISABLED_RULE_PATTERN.test(meta.id));
  return { lintSource, config: { rules: rules.map((rule) => ({ id: rule.meta.id, rule })) } };
}

/** Loaded on demand, because most commands never scan. */
let linterPromise: ReturnType<typeof loadLinter> | undefined;

/** Returns the values in `text` that have a credential's format, except placeholders and URLs of local services. */
export async function findFormattedSecrets(file: string, text: string): Promise<Secret[]> {
  linterPromise ??= loadLinter();
  const { lintSource, config } = await linterPromise;
  const { messages } = await lintSource({
    source: { content: text, filePath: file, ext: extname(file), contentType: 'text' },
    options: { config, maskSecrets: true },
  });
  return messages.flatMap(({ range: [start, end], ruleId }) => {
    const match = text.slice(start, end).trim();
    const password = URL_PASSWORD_PATTERN.exec(match)?.[0];
    const value = password ?? match;
    // An identifier such as npm_config_… can have a token's prefix and length.
    const isHarmless = password ? LOCAL_HOST_PATTERN.test(match) : /^[a-z_-]+$/.test(match);
    if (isHarmless || !isPlausibleSecret(value)) return [];
    return [{ value, label: `secretlint rule ${ruleId.replace('@secretlint/secretlint-rule-', '')}` }];
  });
}
