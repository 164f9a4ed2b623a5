// Opens the example page in headless Chromium, moves its slider, and checks the plot against a
// solution in JavaScript: node browser.mjs FOLDER [SCREENSHOT]
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const [folder, screenshot] = process.argv.slice(2);
const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const server = createServer(async (request, response) => {
  const path = new URL(request.url, "http://127.0.0.1").pathname;
  const body = await readFile(join(folder, path)).catch(() => null);
  response.writeHead(body ? 200 : 404, { "content-type": types[extname(path)] ?? "text/plain" });
  response.end(body);
});
await once(server.listen(0, "127.0.0.1"), "listening");

// The browser is driven through a pipe, and can resolve no name, so it reaches only this server.
const flags = [
  "--headless",
  "--no-sandbox",
  "--disable-gpu",
  "--disable-background-networking",
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  "--remote-debugging-pipe",
  "--window-size=840,720",
  `--user-data-dir=${join(folder, "profile")}`,
];
const browser = spawn("chromium", [...flags, "about:blank"], {
  stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
  timeout: 120_000,
});
const exited = once(browser, "exit");

const waiting = [];
let received = "";
browser.stdio[4].on("data", (data) => {
  const messages = (received + data).split("\0");
  received = messages.pop();
  for (const message of messages.map((text) => JSON.parse(text))) waiting[message.id]?.(message);
});

async function send(method, params = {}, sessionId = undefined) {
  const answer = new Promise((resolve) => {
    const id = waiting.push(resolve) - 1;
    browser.stdio[3].write(JSON.stringify({ id, method, params, sessionId }) + "\0");
  });
  const { result, error } = await Promise.race([answer, exited.then(() => ({ error: "exited" }))]);
  assert.equal(error, undefined);
  return result;
}

/** x(40), by the midpoint method with a very short step. */
function solve(mu) {
  const h = 1e-5;
  const force = (x, v) => mu * (1 - x * x) * v - x;
  let [x, v] = [1, 0];
  for (let step = 0; step < 4_000_000; ++step) {
    const xm = x + (h / 2) * v;
    const vm = v + (h / 2) * force(x, v);
    x += h * vm;
    v += h * force(xm, vm);
  }
  return x;
}

try {
  const url = `http://127.0.0.1:${server.address().port}/index.html`;
  const { targetId } = await send("Target.createTarget", { url });
  const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });
  const evaluate = async (expression) =>
    (await send("Runtime.evaluate", { expression }, sessionId)).result.value;
  const check = async (mu) => {
    const points = await evaluate("document.querySelector('polyline').getAttribute('points')");
    const heights = points.split(" ").map((point) => Number(point.split(",")[1]));
    assert.equal(heights.length, 801);
    assert.ok(Math.abs((155 - heights.at(-1)) / 60 - solve(mu)) < 1e-3);
  };

  for (let k = 0; !(await evaluate("document.querySelector('output')?.value")); ++k) {
    assert.ok(k < 300, "the page did not draw");
    await new Promise((resume) => setTimeout(resume, 100));
  }
  await check(2);
  await evaluate("document.querySelector('input').focus()");
  for (let k = 0; k < 3; ++k)
    await send("Input.dispatchKeyEvent", { type: "keyDown", windowsVirtualKeyCode: 33, key: "PageUp" }, sessionId);
  const moved = Number(await evaluate("document.querySelector('output').value"));
  assert.ok(moved > 2);
  await check(moved);
  if (screenshot) {
    const { data } = await send("Page.captureScreenshot", {}, sessionId);
    await writeFile(screenshot, data, "base64");
  }
  console.log(`The page plots the solution for a damping of 2 and of ${moved}.`);
} finally {
  await send("Browser.close").catch(() => {});
  await exited;
  server.close();
}
