import { chromium } from 'playwright-core';

export const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];

/** Starts a headless browser that makes no requests of its own. */
export function launch(executablePath) {
  const quiet = ['background-networking', 'component-update', 'sync', 'quic', 'gpu'].map((each) => `--disable-${each}`);
  return chromium.launch({ executablePath, args: [...quiet, '--no-first-run'] });
}
