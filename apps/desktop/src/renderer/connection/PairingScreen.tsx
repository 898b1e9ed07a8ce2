import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { navigateTo } from '../app/screen.ts';
import { Button } from '../ui/Button.tsx';
import { TextField } from '../ui/Field.tsx';
import { Notice } from '../ui/Layout.tsx';
import { Logo } from '../ui/Logo.tsx';
import { useConnection } from './connection.ts';
import { getDeviceToken, pairDevice } from './token.ts';

/** The pairing `code` is redeemed only on a tap, so a chat app's link preview does not consume it. */
export function PairingScreen({ code }: { code?: string }) {
  const unpairedReason = useConnection((connection) => connection.unpairedReason);
  const [deviceName, setDeviceName] = useState(
    /iPhone|iPad|Android|Mac|Windows|Linux(?!.*Android)/.exec(navigator.userAgent)?.[0] ?? 'Browser',
  );
  const { mutate, error } = useMutation({ mutationFn: (pairingCode: string) => pairDevice(pairingCode, deviceName) });
  const errorMessage = code ? error?.message : unpairedReason;
  return (
    <main className="mx-auto flex h-full max-w-sm flex-col justify-center gap-4 p-6">
      <Logo className="size-11" />
      <h1 className="text-xl font-semibold">{code ? 'Pair this device' : 'This device is not paired'}</h1>
      {errorMessage && <Notice error>{errorMessage}</Notice>}
      {code ? (
        <form
          className="space-y-4"
          onSubmit={(event) => {
            event.preventDefault();
            mutate(code);
          }}
        >
          <TextField
            label="Its name"
            hint="For the list of devices"
            required
            maxLength={80}
            value={deviceName}
            onChange={setDeviceName}
          />
          <Button type="submit" variant="primary" className="w-full">
            Pair
          </Button>
          {getDeviceToken() && (
            <Button className="w-full" onClick={() => navigateTo({ name: 'home' })}>
              Keep the current pairing
            </Button>
          )}
        </form>
      ) : (
        <>
          <p className="text-soft">
            On the computer that runs Reins, choose "Pair a device" in Settings, or run this. Then open the link here.
          </p>
          <p className="code-block select-all">reins devices pair</p>
        </>
      )}
    </main>
  );
}
