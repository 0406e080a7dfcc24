// The advisor's side of the engine: one table that is open, and the writer of SQL.

import type { Dialect, Options, Report, SampleShape, SqlRequest } from "../../lib/shared/generated/window.js";
import type { WindowAdvisor, WindowWriter } from "../../lib/shared/wasm/window.js";
import { blockOptions } from "../../lib/shared/window/block.js";
import { Remote } from "../engine/remote.js";

export type Sql = { sql: string } | { failure: unknown };

export class Engine {
  #advisor?: Promise<Remote<WindowAdvisor>>;
  #writer?: Promise<Remote<WindowWriter>>;

  /** The table that is open, if one is. */
  get advisor(): Promise<Remote<WindowAdvisor>> | undefined {
    return this.#advisor;
  }

  open(name: string, content: Blob | File[]): Promise<Remote<WindowAdvisor>> {
    this.close();
    this.#advisor = Remote.create<WindowAdvisor>("full", "WindowAdvisor", [name, content]);
    return this.#advisor;
  }

  /** Closes the table, and stops any work on it. */
  close(): void {
    // One that failed to open has been reported, and has nothing to close.
    void this.#advisor?.then((advisor) => advisor.close()).catch(() => {});
    this.#advisor = undefined;
  }

  async sample(shape: SampleShape): Promise<Blob> {
    return new Blob([await (await this.#writing()).call("sample", shape)]);
  }

  async sql(request: SqlRequest, options: Options): Promise<Sql> {
    try {
      return { sql: await (await this.#writing()).call("sql", request, options) };
    } catch (failure) {
      return { failure };
    }
  }

  /** The `is_incremental()` block for the window that a report judges, where one would be right. */
  async block(report: Report, dialect: Dialect, source: string | undefined): Promise<Sql | undefined> {
    const model = blockOptions(report, report.current?.window_seconds ?? 0);
    return model ? this.sql({ kind: "block", dialect, source }, model) : undefined;
  }

  #writing(): Promise<Remote<WindowWriter>> {
    this.#writer ??= Remote.create<WindowWriter>("full", "WindowWriter", []).catch((failure) => {
      this.#writer = undefined;
      throw failure;
    });
    return this.#writer;
  }
}
