import type { FingerprintFile } from './fingerprints.ts';
import { listEncodings, type Secret } from './secret-values.ts';

/** Reads the current secrets. With `force`, it uses no cached list of files. */
export type SecretSource = (force: boolean) => Secret[];

const MIN_PARTIAL_LENGTH = 4;

/** The secret values known to a run. Values are never removed. */
export class KnownSecrets {
  readonly #source: SecretSource;
  readonly #fingerprints?: FingerprintFile;
  /** Each value and each of its encodings. */
  readonly #secrets = new Map<string, Secret>();
  #unsavedSecrets: Secret[] = [];

  constructor(source: SecretSource, fingerprints?: FingerprintFile) {
    this.#source = source;
    this.#fingerprints = fingerprints;
    this.reload();
  }

  /** Changes whenever a secret is added. */
  get version(): number {
    return this.#secrets.size + (this.#fingerprints?.size ?? 0);
  }

  get values(): string[] {
    return [...this.#secrets.keys()];
  }

  reload(force = false) {
    this.#fingerprints?.load();
    this.add(this.#source(force));
  }

  /** The first label of a value is kept, so a later copy of it in a test's file doesn't make it a fixture. */
  add(secrets: Secret[]) {
    for (const secret of secrets) {
      for (const encodedSecret of this.#secrets.has(secret.value) ? [] : listEncodings(secret)) {
        if (this.#secrets.has(encodedSecret.value)) continue;
        this.#secrets.set(encodedSecret.value, encodedSecret);
        this.#unsavedSecrets.push(encodedSecret);
      }
    }
    if (this.#fingerprints?.save(this.#unsavedSecrets) !== false) this.#unsavedSecrets = [];
  }

  /** Adds the values in `text` that are known only by their fingerprints. */
  resolveFingerprints(text: string) {
    const resolvedSecrets = this.#fingerprints?.resolve(text) ?? [];
    for (const secret of resolvedSecrets) this.#secrets.set(secret.value, secret);
    if (resolvedSecrets.length > 0) this.#fingerprints?.save(resolvedSecrets);
  }

  findInText(text: string): Secret[] {
    this.resolveFingerprints(text);
    return [...this.#secrets.values().filter(({ value }) => text.includes(value))];
  }

  /** For text that is still being streamed: removes a suffix of `text` that is a prefix of a secret. */
  trimPartialSecret(text: string): string {
    let endIndex = text.length;
    for (const value of this.#secrets.keys()) {
      const index = text.indexOf(value.slice(0, MIN_PARTIAL_LENGTH), text.length - value.length + 1);
      if (index !== -1 && value.startsWith(text.slice(index))) endIndex = Math.min(endIndex, index);
    }
    return text.slice(0, endIndex);
  }
}
