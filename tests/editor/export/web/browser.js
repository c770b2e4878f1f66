// node browser.js SCRIPT FOLDER ARGUMENT.json PROFILE: the other half of runInBrowser, in Scripts.h.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const [script, folder, argument, profile] = process.argv.slice(2);
const scripts = fileURLToPath(new URL('.', import.meta.url));
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.png': 'image/png' };

// Any folder's node_modules is the project's, as if `npm install` had been run there.
function fileAt(path) {
  if (path.includes('/node_modules/')) return join(scripts, '../../../..', path.slice(path.indexOf('/node_modules/')));
  if (path === '/.test/argument.json') return argument;
  return path.startsWith('/.test/') ? join(scripts, path.slice('/.test/'.length)) : join(folder, path);
}

let outcome;
let log = '';
const server = createServer(async (request, response) => {
  const path = join('/', decodeURIComponent(request.url.split('?')[0]));
  if (request.method === 'POST') {
    outcome = await json(request);
    response.end();
    browser.kill();
    return;
  }
  try {
    const bytes = await readFile(fileAt(path));
    response.writeHead(200, { 'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream' }).end(bytes);
  } catch {
    log += `not found: ${path}\n`;
    response.writeHead(404).end();
  }
});
await once(server.listen(0, '127.0.0.1'), 'listening');

const browser = spawn('chromium', [
  '--headless', '--no-first-run', `--user-data-dir=${profile}`,
  // Mesa, as for the renderer's own tests, so that pictures differ only where the exports do.
  '--use-angle=gl-egl', '--ignore-gpu-blocklist', '--enable-gpu',
  // A loaded machine is no reason to drop the WebGL context.
  '--disable-gpu-watchdog',
  '--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic',
  '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  // It refuses to start as root otherwise.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  `http://127.0.0.1:${server.address().port}/.test/browser.html#./${script}`,
], { env: { ...process.env, EGL_PLATFORM: 'surfaceless', DISPLAY: undefined, XDG_CONFIG_HOME: profile }, stdio: ['ignore', 'ignore', 'pipe'], timeout: 1_000_000 });
browser.stderr.on('data', (text) => (log += text));
await once(browser, 'close');
server.close();
server.closeAllConnections();

if (outcome?.errors.length === 0) {
  process.stdout.write(JSON.stringify(outcome.value ?? null));
} else {
  console.error(outcome?.errors.join('\n') ?? 'Chromium ended with no result.', `\n${log.slice(-2000)}`);
  process.exitCode = 1;
}
