import type Sqlite from 'better-sqlite3';

/** The database connection and its transactions. It is private to this directory. */
export class Store {
  readonly db: Sqlite.Database;
  /** Incremented on each rollback, so a cache can detect that it may contain uncommitted data. */
  rollbackCount = 0;
  // biome-ignore lint/suspicious/noExplicitAny: each statement has a different row type, which the caller specifies
  readonly #statements = new Map<string, Sqlite.Statement<unknown[], any>>();
  readonly #recentlyReadKeys = new Set<string>();
  readonly #commitListeners: (() => void)[] = [];

  constructor(db: Sqlite.Database) {
    this.db = db;
  }

  prepare<Row>(sql: string): Sqlite.Statement<unknown[], Row> {
    return this.#statements.getOrInsertComputed(sql, () => this.db.prepare(sql));
  }

  /** Returns the first column of each row of the query `sql`. */
  selectColumn<Value>(sql: string, ...parameters: unknown[]): Value[] {
    return this.prepare<Value>(sql)
      .pluck()
      .all(...parameters);
  }

  /** Returns the first column of the first row. */
  selectValue<Value>(sql: string, ...parameters: unknown[]): Value | undefined {
    return this.selectColumn<Value>(sql, ...parameters)[0];
  }

  /** Like `selectValue`, but returns 0 for no row or NULL. */
  selectNumber(sql: string, ...parameters: unknown[]): number {
    return this.selectValue<number | null>(sql, ...parameters) ?? 0;
  }

  /** Like `selectValue`, for a column of JSON text. */
  selectJson<Value>(sql: string, ...parameters: unknown[]): Value | undefined {
    const json = this.selectValue<string>(sql, ...parameters);
    return json === undefined ? undefined : JSON.parse(json);
  }

  /** Runs `callback` in an exclusive write transaction. Calls can be nested. */
  write<Result>(callback: () => Result): Result {
    const initialListenerCount = this.#commitListeners.length;
    this.#recentlyReadKeys.clear();
    try {
      const result = this.db.transaction(callback).immediate();
      if (!this.db.inTransaction) for (const listener of this.#commitListeners.splice(0)) listener();
      return result;
    } catch (error) {
      this.#commitListeners.splice(initialListenerCount);
      this.rollbackCount++;
      throw error;
    }
  }

  /** Runs one statement as a `write`. */
  change(sql: string, ...parameters: unknown[]): Sqlite.RunResult {
    return this.write(() => this.prepare(sql).run(...parameters));
  }

  /** Runs `callback` in a write transaction, returns its result, and rolls back. */
  dryRun<Result>(callback: () => Result): Result {
    const initialListenerCount = this.#commitListeners.length;
    this.db.exec('BEGIN IMMEDIATE');
    try {
      return callback();
    } finally {
      this.db.exec('ROLLBACK');
      this.#commitListeners.splice(initialListenerCount);
      this.rollbackCount++;
    }
  }

  /** Runs `callback` against a consistent read snapshot. */
  read<Result>(callback: () => Result): Result {
    this.#recentlyReadKeys.clear();
    return this.db.transaction(callback)();
  }

  /** Call inside `write`. Runs `listener` after the outermost transaction commits, and discards it on rollback. */
  afterCommit(listener: () => void) {
    this.#commitListeners.push(listener);
  }

  /**
   * Marks `key` as read, and returns whether it was already read in the current tick and since the last transaction. An
   * event notifies all waiting items of a run, and this avoids one identical query per item.
   */
  wasRecentlyRead(key: string): boolean {
    if (this.#recentlyReadKeys.size === 0) queueMicrotask(() => this.#recentlyReadKeys.clear());
    const wasRead = this.#recentlyReadKeys.has(key);
    this.#recentlyReadKeys.add(key);
    return wasRead;
  }
}
