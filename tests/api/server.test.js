import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { startServer } from "../../lib/node/server.js";
import { scratch } from "../support/cli.js";

const folder = scratch({ after }, { "site/index.html": "home", "site/.env": "secret", "private.txt": "secret" });
const server = await startServer({ mounts: { "/": join(folder, "site") }, published: ["/scenario.json"] });
after(server.close);

/** Unlike `fetch`, this sends the path and the headers as they are. */
async function statusOf(path, headers) {
  const [response] = await once(get(server.url, { path, headers }), "response");
  return response.resume().statusCode;
}

test("it serves its folder, and nothing hidden or outside it", async () => {
  assert.equal(await statusOf("/?lang=fr"), 200);
  for (const path of ["/.env", "/../private.txt", "/..%2fprivate.txt", "/%zz", "/absent"]) {
    assert.equal(await statusOf(path), 404, path);
  }
});

test("it answers only to the names of this machine", async () => {
  assert.equal(await statusOf("/", { host: "localhost:8080" }), 200);
  assert.equal(await statusOf("/", { host: "localhost.example" }), 403);
});

test("any page may read the runtime, only one of this machine a published scenario, and none anything else", async () => {
  const local = "http://localhost:4000";
  for (const [path, origin, allowed] of [
    ["/pkg/lookback-lab.js", "https://docs.example", "*"],
    ["/scenario.json", local, local],
    ["/scenario.json", "https://docs.example", undefined],
    ["/scenario.json", "http://localhost.example", undefined],
    ["/scenario.json", "null", undefined],
    ["/index.html", local, undefined],
    ["/pkg/../index.html", local, undefined],
  ]) {
    const [response] = await once(get(server.url, { path, headers: { origin } }), "response");
    assert.equal(response.resume().headers["access-control-allow-origin"], allowed, `${path} from ${origin}`);
  }
  assert.equal(await statusOf("/pkg/..%2findex.html"), 404);
});
