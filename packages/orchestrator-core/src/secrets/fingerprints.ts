import { hash } from 'node:crypto';
import { appendFileSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { tryOrUndefined } from '../common/try-or-undefined.ts';
import type { Secret } from './secret-values.ts';

const fingerprintSchema = z.object({
  prefix: z.string().min(1),
  length: z.int(),
  sha256: z.string(),
  label: z.string(),
  isFixture: z.boolean().optional(),
});
type Fingerprint = z.infer<typeof fingerprintSchema>;

const hashValue = (value: string) => hash('sha256', value, 'base64url');

/**
 * Recognizes a run's secrets in a text without storing their values. This lets a process find and redact values that it
 * can't read: those of another process, of a removed worktree or of a rotated key.
 */
export class FingerprintFile {
  readonly #path: string;
  readonly #storedHashes = new Set<string>();
  /** The stored fingerprints whose values this process doesn't know, by hash. */
  readonly #unresolved = new Map<string, Fingerprint>();
  #loadedBytes = 0;

  constructor(path: string) {
    this.#path = path;
  }

  get size(): number {
    return this.#storedHashes.size;
  }

  /** Reads the fingerprints that other processes have appended. A line truncated by a crash is skipped. */
  load() {
    const fileSize = tryOrUndefined(() => statSync(this.#path).size) ?? 0;
    if (fileSize === this.#loadedBytes) return;
    this.#loadedBytes = fileSize;
    for (const line of tryOrUndefined(() => readFileSync(this.#path, 'utf8').split('\n')) ?? []) {
      const fingerprint = tryOrUndefined(() => fingerprintSchema.parse(JSON.parse(line)));
      if (!fingerprint || this.#storedHashes.has(fingerprint.sha256)) continue;
      this.#storedHashes.add(fingerprint.sha256);
      this.#unresolved.set(fingerprint.sha256, fingerprint);
    }
  }

  /** Appends the fingerprints that are not stored yet. Returns false if the file can't be written. */
  save(secrets: Secret[]): boolean {
    const newFingerprints = secrets.flatMap(({ value, ...metadata }): Fingerprint[] => {
      const sha256 = hashValue(value);
      this.#unresolved.delete(sha256);
      if (this.#storedHashes.has(sha256)) return [];
      return [{ prefix: value.slice(0, value.length < 20 ? 2 : 4), length: value.length, sha256, ...metadata }];
    });
    if (newFingerprints.length === 0) return true;
    try {
      mkdirSync(dirname(this.#path), { recursive: true, mode: 0o700 });
      const lines = newFingerprints.map((fingerprint) => `\n${JSON.stringify(fingerprint)}`);
      appendFileSync(this.#path, lines.join(''), { mode: 0o600 });
    } catch {
      return false;
    }
    for (const { sha256 } of newFingerprints) this.#storedHashes.add(sha256);
    return true;
  }

  /** The secrets in `text` that are known only by their fingerprints. */
  resolve(text: string): Secret[] {
    const secrets: Secret[] = [];
    for (const { prefix, length, sha256, ...metadata } of this.#unresolved.values()) {
      let index = text.indexOf(prefix);
      while (index !== -1 && hashValue(text.slice(index, index + length)) !== sha256)
        index = text.indexOf(prefix, index + 1);
      if (index !== -1) secrets.push({ value: text.slice(index, index + length), ...metadata });
    }
    return secrets;
  }
}
