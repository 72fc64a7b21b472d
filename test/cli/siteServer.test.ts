import { once } from 'node:events';
import fs, { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { serveSite } from '../../src/cli/siteServer.ts';

const HOST = '127.0.0.1';
const DIGITS = '0123456789';
/** More than a connection's buffers hold, so the file is still open when the download is dropped. */
const LARGE = 32 * 2 ** 20;

let scratch, folder, server, port;

function write(name, content) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
}

beforeEach(async () => {
  // npx installs under a folder whose name starts with a dot.
  scratch = mkdtempSync(join(tmpdir(), '.picklab-'));
  folder = join(scratch, 'site');
  write('site.json', JSON.stringify({ base: '/course/' }));
  write('404.html', 'No page');
  write('index.html', 'Home');
  write('doctor/index.html', 'Doctor');
  write('digits.txt', DIGITS);
  write('../site-notes.txt', 'Private');
  ({ server } = await serveSite(folder, 0, HOST));
  ({ port } = server.address());
});

afterEach(() => {
  vi.restoreAllMocks();
  server.close().closeAllConnections();
  rmSync(scratch, { recursive: true });
});

/** Unlike `fetch`, this sends the path as it is written. */
async function begin(path, options) {
  const sent = request({ host: HOST, port, path, agent: false, ...options }).end();
  return (await once(sent, 'response'))[0];
}

async function ask(path, options) {
  const response = await begin(path, options);
  return { status: response.statusCode, ...response.headers, body: await text(response) };
}

test.each([
  ['/course/', { status: 200, body: 'Home' }],
  ['/course/doctor/?a=1', { status: 200, body: 'Doctor' }],
  ['/course/index', { status: 200, body: 'Home' }],
  ['/course/doctor?a=1', { status: 302, location: './doctor/?a=1' }],
  ['/course', { status: 302, location: '/course/' }],
  ['/', { status: 302, location: '/course/' }],
])('%s leads to its page', async (path, answer) => {
  expect(await ask(path)).toMatchObject(answer);
});

test.each([
  '/doctor/',
  '*',
  '//',
  ...['nothing/', '%', '%E0%A4%A', 'digits.txt%00', 'digits.txt/more', 'a'.repeat(5000)]
    .concat(['../', '..%2f', '%2e%2e%2f', '..\\'].map((up) => `${up}site-notes.txt`))
    .map((path) => `/course/${path}`),
])('bad address %# gets the page for what is missing', async (path) => {
  expect(await ask(path)).toMatchObject({ status: 404, body: 'No page' });
});

test.each([
  ['a.wasm', 'application/wasm'],
  ['a.js', 'text/javascript'],
  ['a.css', 'text/css'],
  ['a.html', 'text/html; charset=utf-8'],
  ['a.svg', 'image/svg+xml'],
  ['a.woff2', 'font/woff2'],
])('%s is sent as %s', async (name, type) => {
  write(name, '');
  expect((await ask(`/course/${name}`))['content-type']).toContain(type);
});

test('a browser keeps a file only until a rebuild changes it', async () => {
  const first = await ask('/course/');
  expect(first['cache-control']).toBe('no-cache');
  const headers = { 'if-none-match': first.etag, 'if-modified-since': first['last-modified'] };
  expect((await ask('/course/', { headers })).status).toBe(304);
  write('index.html', 'Rebuilt');
  expect(await ask('/course/', { headers })).toMatchObject({ status: 200, body: 'Rebuilt' });
});

test('it keeps an asset without asking, but not the news that one is missing', async () => {
  expect((await ask('/course/_astro/a.123.js'))['cache-control']).toBeUndefined();
  write('_astro/a.123.js', '');
  expect((await ask('/course/_astro/a.123.js'))['cache-control']).toContain('immutable');
});

test.each([
  ['bytes=2-4', { status: 206, body: '234', 'content-range': 'bytes 2-4/10' }],
  ['bytes=0-0', { status: 206, body: '0' }],
  ['bytes=7-99', { status: 206, body: '789' }],
  ['bytes=-5', { status: 206, body: '56789', 'content-range': 'bytes 5-9/10' }],
  ['bytes=-50', { status: 200, body: DIGITS }],
  ['bytes=0-1,2-3', { status: 206, body: '0123' }],
  ['bytes=0-1,5-6', { status: 200, body: DIGITS }],
  ['bytes=9-2', { status: 416, 'content-range': 'bytes */10' }],
  ['bytes=10-', { status: 416 }],
  ['bytes=-0', { status: 416 }],
  ['bytes=a-b', { status: 200, body: DIGITS }],
  ['lines=1-2', { status: 200, body: DIGITS }],
])('the range %s', async (range, answer) => {
  expect(await ask('/course/digits.txt', { headers: { range } })).toMatchObject(answer);
});

test('only GET and HEAD are answered', async () => {
  for (const method of ['POST', 'PUT', 'DELETE', 'OPTIONS', 'TRACE', 'PROPFIND'])
    expect(await ask('/course/', { method })).toMatchObject({ status: 405, allow: 'GET, HEAD' });
  expect((await ask('/course/', { method: 'BREW' })).status).toBe(400);
  await expect(ask(`${HOST}:${port}`, { method: 'CONNECT' })).rejects.toThrow('hang up');
  expect(await ask('/course/', { method: 'HEAD' })).toMatchObject({
    status: 200,
    'content-length': '4',
    body: '',
  });
});

test('a file that vanishes between being found and being opened is missing', async () => {
  const { createReadStream } = fs;
  vi.spyOn(fs, 'createReadStream').mockImplementationOnce((path, options) => {
    rmSync(path);
    return createReadStream(path, options);
  });
  expect(await ask('/course/digits.txt')).toMatchObject({ status: 404, body: 'No page' });
});

test('a file that fails halfway breaks its own download, and no other', async () => {
  write('large.bin', Buffer.alloc(LARGE));
  const opened = vi.spyOn(fs, 'createReadStream');
  const response = await begin('/course/large.bin');
  opened.mock.results[0].value.destroy(new Error('The disk failed.'));
  await expect(text(response)).rejects.toThrow('aborted');
  expect((await ask('/course/')).body).toBe('Home');
});

test.each([
  ['alone', 1],
  ['with others queued behind them', 3],
])('200 downloads that are aborted, %s, leave no file open', async (_, requests) => {
  write('large.bin', Buffer.alloc(LARGE));
  const opened = vi.spyOn(fs, 'createReadStream');
  for (let i = 0; i < 200; i++) {
    const socket = connect(port, HOST);
    socket.write(`GET /course/large.bin HTTP/1.1\r\nHost: ${HOST}\r\n\r\n`.repeat(requests));
    // Some hang up before the first byte, and some after it.
    await once(socket, i % 4 === 0 ? 'connect' : 'data');
    socket.destroy();
  }
  expect(opened.mock.results.length).toBeGreaterThanOrEqual(150);
  const stillOpen = () => opened.mock.results.filter(({ value }) => !value.closed).length;
  await expect.poll(stillOpen, { timeout: 20_000 }).toBe(0);
});

test('requests that are queued on one connection are answered in order', async () => {
  const socket = connect(port, HOST);
  const get = (path, more = '') => `GET /course/${path} HTTP/1.1\r\nHost: ${HOST}\r\n${more}\r\n`;
  socket.write(get('') + get('nothing') + get('doctor/', 'Connection: close\r\n'));
  expect(await text(socket)).toMatch(/Home.*No page.*Doctor$/s);
});
