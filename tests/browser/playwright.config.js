import { launchOptions, OUTPUT } from './harness/machine.js';

export default {
  projects: [
    { name: 'served', testMatch: '*.spec.js', testIgnore: 'site.spec.js' },
    // Needs the WebAssembly build: `cargo xtask site --test`.
    { name: 'site', testMatch: 'site.spec.js' },
  ],
  outputDir: `${OUTPUT}/results`,
  workers: 1,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    launchOptions,
    viewport: { width: 1280, height: 720 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    // Idle motion keeps a core busy where there is no GPU. A test of motion sets 'no-preference'.
    reducedMotion: 'reduce',
  },
};
