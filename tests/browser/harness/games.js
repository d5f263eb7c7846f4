// The ids of the games that the binary holds.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BINARY } from './machine.js';

const folder = mkdtempSync(join(tmpdir(), 'reliquary-games-'));
execFileSync(BINARY, ['export', folder], { stdio: 'ignore' });
export const GAMES = readdirSync(folder);
rmSync(folder, { recursive: true });
