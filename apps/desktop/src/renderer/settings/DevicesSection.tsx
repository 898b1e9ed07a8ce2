import { type Access, buildPairingLink } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { encode } from 'uqr';
import { useAction } from '../app/hooks.ts';
import { api, queries } from '../connection/api.ts';
import { Button } from '../ui/Button.tsx';
import { Modal } from '../ui/ConfirmDialog.tsx';
import { formatTimeOrDay } from '../ui/date-format.ts';
import { LoadingState, Notice } from '../ui/Layout.tsx';
import { Tag } from '../ui/Status.tsx';

const POLL_INTERVAL_MS = 2000;

const ACCESS_LABELS = { view: 'Watches', control: 'Steers', worker: 'Works' };

function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 3 });
  const pathSegments = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      role="img"
      aria-label="The link as a QR code"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="mx-auto size-48 rounded-md bg-[white]"
    >
      <path d={pathSegments.join('')} fill="black" />
    </svg>
  );
}

function PairingLink({ url, access }: { url: string; access: Access }) {
  const { data, error } = useQuery(queries.devices.invite.queryOptions({ input: { access } }));
  if (!data) return <LoadingState error={error} />;
  const link = buildPairingLink(url, data.code);
  return (
    <>
      <QrCode text={link} />
      <p className="code-block select-all">{link}</p>
      <p className="text-soft">
        It works once, for 10 minutes, and the device may {access === 'view' ? 'only watch' : 'watch and steer'}.
      </p>
    </>
  );
}

/** Prompts for the access level first, because showing a link creates a valid pairing code. */
function PairingDialog({ url, onClose }: { url: string; onClose(): void }) {
  const [access, setAccess] = useState<Access>();
  return (
    <Modal className="grid w-sm gap-3 p-5" heading="Pair a device" onClose={onClose}>
      {access ? (
        <PairingLink url={url} access={access} />
      ) : (
        <>
          <p>A device that steers can have an agent run any command on this computer.</p>
          <Button onClick={() => setAccess('view')}>It may only watch</Button>
          <Button onClick={() => setAccess('control')}>It may watch and steer</Button>
        </>
      )}
      <Button variant="quiet" className="justify-self-end" onClick={onClose}>
        Done
      </Button>
    </Modal>
  );
}

/** Shows the dashboard's `url` and the paired devices. */
export function DevicesSection({ url, warning, error }: { url?: string; warning?: string; error?: string }) {
  const [isPairing, setPairing] = useState(false);
  const [isPending, runAction] = useAction();
  const { data: devices, refetch } = useQuery(queries.devices.list.queryOptions({ refetchInterval: POLL_INTERVAL_MS }));
  return (
    <>
      {(error ?? warning) && (
        <div className="p-3">
          <Notice error={Boolean(error)}>{error ?? warning}</Notice>
        </div>
      )}
      {url && (
        <div className="flex items-center justify-between px-3 py-2">
          <p>
            Served at <span className="font-mono text-xs select-all">{url}</span>
          </p>
          <Button onClick={() => setPairing(true)}>Pair a device</Button>
          {isPairing && <PairingDialog url={url} onClose={() => setPairing(false)} />}
        </div>
      )}
      {devices?.map(({ id, name, access, seenAt }) => (
        <div key={id} className="flex items-center gap-2 px-3 py-2">
          <span className="truncate font-medium">{name}</span>
          <Tag isWarning={access === 'control'}>{ACCESS_LABELS[access]}</Tag>
          <span className="flex-1 text-xs text-soft">
            {seenAt ? `Last seen ${formatTimeOrDay(seenAt)}` : 'Never seen'}
          </span>
          <Button
            variant="danger"
            aria-label={`Revoke ${name}`}
            disabled={isPending}
            onClick={() => runAction(() => api.devices.revoke({ id }).finally(refetch))}
          >
            Revoke
          </Button>
        </div>
      ))}
    </>
  );
}
