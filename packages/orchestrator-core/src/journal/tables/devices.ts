import { createHash, randomBytes } from 'node:crypto';
import type { Access, Device } from '@reins/shared-types';
import type { Clock } from '../../common/clock.ts';
import { ReinsError } from '../../common/errors.ts';
import type { ChangeNotifier } from '../change-notifier.ts';
import type { Store } from '../store.ts';

/** Tokens and pairing codes are stored only as hashes. They are long and random, so an unsalted hash is sufficient. */

const INVITATION_TTL_MS = 600_000;
const LAST_SEEN_INTERVAL_MS = 60_000;
const SELECT_DEVICES = 'SELECT id, name, access, created_at AS createdAt, seen_at AS seenAt FROM devices';

const hashSecret = (secret: string) => createHash('sha256').update(secret).digest('hex');

export function createDeviceStore(store: Store, changes: ChangeNotifier, clock: Clock) {
  /** Adds a device, and returns its token. Only the hash is stored, so the token can't be shown again. */
  function add({ name, access }: Pick<Device, 'name' | 'access'>): string {
    const token = `reins_${randomBytes(32).toString('base64url')}`;
    const row = [randomBytes(4).toString('hex'), name, access, hashSecret(token), clock.now()];
    store.change('INSERT INTO devices VALUES (?, ?, ?, ?, ?, NULL)', ...row);
    return token;
  }

  return {
    add,
    list: () => store.prepare<Device>(`${SELECT_DEVICES} ORDER BY created_at`).all(),
    isPaired: ({ id }: Device) => store.prepare('SELECT 1 FROM devices WHERE id = ?').get(id) !== undefined,
    revoke: (id: string) =>
      store.write(() => {
        if (store.prepare('DELETE FROM devices WHERE id = ?').run(id).changes === 0)
          throw new ReinsError(`There is no device "${id}". See them with: reins devices`, 'not-found');
        changes.publish('devices');
      }),
    findByToken(token: string): Device | undefined {
      const device = store.prepare<Device>(`${SELECT_DEVICES} WHERE hash = ?`).get(hashSecret(token));
      if (device && clock.now() - (device.seenAt ?? 0) > LAST_SEEN_INTERVAL_MS)
        store.change('UPDATE devices SET seen_at = ? WHERE id = ?', clock.now(), device.id);
      return device;
    },
    createInvitation(access: Access) {
      const [code, expiresAt] = [randomBytes(16).toString('base64url'), clock.now() + INVITATION_TTL_MS];
      store.write(() => {
        store.prepare('DELETE FROM invitations WHERE expires_at < ?').run(clock.now());
        store.prepare('INSERT INTO invitations VALUES (?, ?, ?)').run(hashSecret(code), access, expiresAt);
      });
      return { code, expiresAt };
    },
    /** Lists each host's dashboard URL, including hosts that have crashed. */
    listServers: () =>
      store.prepare<{ host: string; url: string }>('SELECT host, url FROM servers ORDER BY rowid DESC').all(),
    setServer: (host: string, url?: string) =>
      url
        ? store.change('REPLACE INTO servers VALUES (?, ?)', host, url)
        : store.change('DELETE FROM servers WHERE host = ?', host),
    /** Exchanges the single-use `code` for a token. */
    acceptInvitation: (code: string, name: string) =>
      store.write(() => {
        const consumeInvitationSql = 'DELETE FROM invitations WHERE hash = ? AND expires_at >= ? RETURNING access';
        const access = store.selectValue<Access>(consumeInvitationSql, hashSecret(code), clock.now());
        return access && add({ name, access });
      }),
  };
}

export type DeviceStore = ReturnType<typeof createDeviceStore>;
