// Where the binary, the browser and the output are on this machine.

import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

export const TARGET = resolve(import.meta.dirname, '../../..', process.env.CARGO_TARGET_DIR ?? 'target');
export const OUTPUT = join(TARGET, 'e2e');
export const BINARY = process.env.RELIQUARY ?? join(TARGET, 'debug', process.platform === 'win32' ? 'reliquary.exe' : 'reliquary');

const candidates = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
if (!executablePath) throw new Error('Chromium is not on PATH. Install it, or set CHROMIUM to its path.');

export const launchOptions = { executablePath, args: ['--disable-quic', '--mute-audio'] };
