// The module that `cargo xtask site` generates from src/page.rs.

export default function start(): Promise<unknown>;
export function handle(method: string, path: string, body: Uint8Array): [status: string, text: string];
export function closeRuns(): void;
