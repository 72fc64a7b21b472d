import { expect, test } from 'vitest';
import { CLI, picklab, startServer } from '../support/cli.ts';

test('serves on loopback, with a page for what is missing', async () => {
  const url = await startServer(process.execPath, [CLI, 'serve', '--port', '0']);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(url)).text()).toContain('how a click becomes a 3D hit');

  for (const path of ['nothing/', '..%2f..%2fpackage.json', '%E0%A4%A']) {
    const response = await fetch(url + path);
    expect(response.status).toBe(404);
    expect(await response.text()).toContain('There is no page at this address');
  }

  expect((await fetch(url, { headers: { range: 'bytes=9-2' } })).status).toBe(416);
  expect((await fetch(url)).status).toBe(200);
});

test('says so when the port is taken', async () => {
  const { port } = new URL(await startServer(process.execPath, [CLI, 'serve', '--port', '0']));
  expect(picklab(['serve', '--port', port])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('it is in use'),
  });
});

test.each([
  [[], 'Name a command'],
  [['sreve'], 'no command "sreve"'],
  [['serve', '--port', '80a'], '--port must be a whole number'],
  [['serve', '--port', '70000'], '--port must be a whole number'],
  [['serve', '--host', ''], '--host needs'],
  [['serve', '--colour'], '--colour'],
])('picklab %j is a wrong call', (args, message) => {
  expect(picklab(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
