// The messages between the page and the worker. Each request gets one reply before the next is sent,
// and before it perhaps some numbers: how far the work is, from 0 to 1.

import type { EngineErrorCode } from "../../lib/shared/api.js";
import type { Problem } from "../../lib/shared/generated/player.js";

export type Request =
  | { kind: "start"; wasm: Uint8Array<ArrayBuffer> }
  | { kind: "create"; object: number; className: string; args: unknown[] }
  | { kind: "call"; object: number; method: string; args: unknown[]; progress: boolean }
  | { kind: "free"; object: number };

export type Reply =
  { value: unknown } | { error: { code: EngineErrorCode; message: string; problem?: Problem; trapped: boolean } };
