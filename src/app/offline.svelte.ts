import { registerSW } from 'virtual:pwa-register';

/** `install` is set once a newer version has been fetched. It waits for the teacher, who may be mid-marking. */
export const update = $state<{ install?: () => void }>({});

export function workOffline(): void {
  const install = registerSW({ onNeedRefresh: () => (update.install = () => void install()) });
}
