// What the benchmark uses of DuckDB-Wasm, which is installed only when it runs, and what its pages put on `window`.

declare module "@duckdb/duckdb-wasm" {
  export class VoidLogger {}
  export class AsyncDuckDB {
    constructor(logger: VoidLogger, worker: Worker);
    instantiate(url: string): Promise<void>;
    registerFileText(name: string, text: string): Promise<void>;
    connect(): Promise<{ query(sql: string): Promise<{ getChildAt(column: number): { get(row: number): string } }> }>;
  }
}

declare module "@duckdb/duckdb-wasm/dist/duckdb-node-blocking.cjs" {
  export class VoidLogger {}
  export const NODE_RUNTIME: unknown;
  export function createDuckDB(bundles: object, logger: VoidLogger, runtime: unknown): Promise<Database>;

  interface Database {
    instantiate(): Promise<void>;
    registerFileBuffer(name: string, bytes: Uint8Array): void;
    connect(): {
      query(sql: string): { toArray(): unknown[]; getChildAt(column: number): { get(row: number): unknown } };
    };
  }
}

interface Window {
  /** Settles once the page has painted its first answer. */
  firstAnswer: Promise<{ ms: number; figure?: string }>;
  replay(batches: string[], days: number, tuned: boolean): Promise<string[][]>;
}
