import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readIfPresent, ROOT } from './run.js';

/** A zip of one file, `version`, that says "test". */
const ARCHIVE = Buffer.from(
  'UEsDBBQAAAAAAAAAIQAMfn/YBAAAAAQAAAAHAAAAdmVyc2lvbnRlc3RQSwECFAMUAAAAAAAAACEADH5/2AQAAAAEAAAABwAAAAAAAAAAAAAApIEAAAAAdmVyc2lvblBLBQYAAAAAAQABADUAAAApAAAAAAA=',
  'base64',
);

/** A checkout with Electron's real installer, which expects `ARCHIVE`. */
function makeCheckout() {
  const folder = mkdtempSync(join(tmpdir(), 'triptych-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const path of ['package.json', 'scripts/setup', 'node_modules/electron/install.js']) {
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
  for (const path of ['node_modules/@electron', 'node_modules/@electron-internal']) {
    symlinkSync(join(ROOT, path), join(folder, path), 'junction');
  }
  const name = `electron-v45.0.0-${process.platform}-${process.arch}.zip`;
  const checksums = { [name]: createHash('sha256').update(ARCHIVE).digest('hex') };
  writeFileSync(join(folder, 'node_modules/electron/checksums.json'), JSON.stringify(checksums));
  writeFileSync(join(folder, 'node_modules/electron/package.json'), '{ "version": "45.0.0" }');
  return folder;
}

/** `onOutput` hears of each line while the download is still going. */
function download(mirror, settings = {}, onOutput = () => undefined) {
  const folder = makeCheckout();
  const env = { ELECTRON_MIRROR: mirror, electron_config_cache: folder, ...settings };
  const script = join(folder, 'scripts/setup/downloadElectron.js');
  return new Promise((resolve) => {
    execFile(process.execPath, [script], { env }, (error, stdout, stderr) => {
      const installed = readIfPresent(join(folder, 'node_modules/electron/dist/version'));
      resolve({ failed: !!error, stdout, stderr, installed });
    }).stderr.on('data', onOutput);
  });
}

async function serve(answer) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  return { server, url: `http://127.0.0.1:${server.address().port}/` };
}

const sendArchive = (_, response) => response.end(ARCHIVE);

/** A proxy that turns everyone away, and notes where they wanted to go. */
async function closedProxy() {
  const { server, url } = await serve((_, response) => response.writeHead(403).end());
  const asked = [];
  server.on('connect', (request, socket) => {
    asked.push(request.url);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  return { url, asked };
}

test('Electron is fetched once, with progress as it comes, and none of it on standard output', async () => {
  const half = Math.ceil(ARCHIVE.length / 2);
  const responses = [];
  const { url } = await serve((_, response) => {
    responses.push(response);
    response.writeHead(200, { 'content-length': ARCHIVE.length }).write(ARCHIVE.subarray(0, half));
  });
  const result = await download(url, {}, (line) => {
    if (line.includes('50%')) responses[0].end(ARCHIVE.subarray(half));
  });
  expect(result).toMatchObject({ failed: false, installed: 'test', stdout: '' });
  expect(result.stderr).toMatch(/50%.*100%/s);
  expect(responses).toHaveLength(1);
});

test.each([
  ['a missing file', (_, response) => response.writeHead(404).end(), '404'],
  ['a dropped connection', (request) => request.socket.end(), 'other side closed'],
  ['a wrong archive', (_, response) => response.end('Log in to our Wi-Fi'), 'checksum'],
])('%s is named as the cause, and nothing is installed', async (_, answer, cause) => {
  const result = await download((await serve(answer)).url);
  expect(result).toMatchObject({ failed: true, installed: undefined });
  expect(result.stderr).toContain(cause);
});

test.each(['HTTPS_PROXY', 'npm_config_https_proxy', 'npm_config_proxy'])(
  'the download goes to the proxy in %s, and reports its refusal',
  async (setting) => {
    const [mirror, proxy] = [await serve(sendArchive), await closedProxy()];
    const result = await download(mirror.url.replace('http', 'https'), { [setting]: proxy.url });
    expect(proxy.asked).toEqual([new URL(mirror.url).host]);
    expect(result.stderr).toMatch(/Proxy.*403/);
  },
);

test('a host in NO_PROXY is reached directly', async () => {
  const [mirror, proxy] = [await serve(sendArchive), await closedProxy()];
  const result = await download(mirror.url, { HTTP_PROXY: proxy.url, NO_PROXY: '127.0.0.1' });
  expect(result.installed).toBe('test');
});
