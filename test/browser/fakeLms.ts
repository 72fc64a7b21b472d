// scorm-again plays the LMS. The package is served as Moodle serves one: deep, with no folders, with few known
// types, and for the browser to keep.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';

export const CONTENT = '/pluginfile.php/31/mod_scorm/content/2/';
const TYPES = {
  '.html': 'text/html',
  '.php': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** `isMoodle` adds Moodle's ways. Other LMSs store the page's whole record as it finishes. */
const player = (student, record, frameAddress, isMoodle) => `<!doctype html>
<link rel="icon" href="data:,"><script src="/lms.js"></script><script>
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON(${JSON.stringify({ ...record, core: { ...record?.core, student_id: student, student_name: `${student}, Student`, credit: 'credit' } })}, 'cmi');
  const [commit, set] = [API.LMSCommit.bind(API), API.LMSSetValue.bind(API)];
  // As in Moodle, a commit blocks until it is stored.
  const tell = (news) => {
    const request = new XMLHttpRequest();
    request.open('POST', '/commit?${student}', false);
    request.send(JSON.stringify(news));
  };
  const wholeRecord = () => {
    const { suspend_data, core: { score, lesson_status } } = API.renderCMIToJSONObject().cmi;
    return { suspend_data, core: { score, lesson_status } };
  };
  API.LMSSetValue = (name, value) => {
    const answer = set(name, value);
    if (answer !== 'true' || API.isTerminated() || value.length > 4096) tell({ fault: name });
    return answer;
  };
  API.LMSCommit = () => {
    if (window.isOffline) return 'false';
    tell(wholeRecord());
    return commit('');
  };
  if (${isMoodle}) window.M = { cfg: { sesskey: 'key' } };
  else {
    const finish = API.LMSFinish.bind(API);
    API.LMSFinish = () => {
      if (!window.isOffline) navigator.sendBeacon('/commit?${student}', JSON.stringify(wholeRecord()));
      return finish('');
    };
  }
</script><iframe src="${frameAddress}" style="width: 1240px; height: 760px"></iframe>`;

/** A title may look like a score. */
const contents = (score) =>
  `<ul><li><a data-scoid="2" title="a=1">&nbsp;Lab (of&nbsp;99)&nbsp;${score ? `(Punkte:&nbsp;${score})` : ''}</a></li></ul>`;

/** Students enter at `player.html?<id>`, or at `moodle.html?<id>`. */
export async function startLms(files, launchPath) {
  /** `records` is what each student has committed, and `faults` every call that SCORM 1.2 forbids. */
  const lms = { records: {}, faults: [], isSignedOut: false };
  const { records, faults } = lms;
  const server = createServer(async (request, response) => {
    const [path, query = ''] = request.url.split('?');
    const [student] = query.split('&');
    if (lms.isSignedOut && /favicon\.svg$|prereqs\.php$/.test(path))
      return response.end('Please sign in');
    if (path === '/commit') {
      const news = JSON.parse(Buffer.concat(await request.toArray()));
      if (news.fault) faults.push(news.fault);
      else records[student] = news;
      return response.end();
    }
    const body =
      {
        '/player.html': () => player(student, records[student], CONTENT + launchPath, false),
        '/moodle.html': () =>
          player(student, records[student], `/mod/scorm/loadSCO.php?${student}`, true),
        '/mod/scorm/loadSCO.php': () => `<script>location = '${CONTENT}${launchPath}'</script>`,
        '/mod/scorm/prereqs.php': () =>
          query.endsWith('&sesskey=key') && contents(records[student]?.core.score.raw),
        '/lms.js': () => readFileSync('node_modules/scorm-again/dist/scorm12.js'),
      }[path]?.() ??
      (path.startsWith(CONTENT) ? files[decodeURI(path.slice(CONTENT.length))] : undefined);
    response
      .writeHead(body ? 200 : 404, {
        'content-type': `${TYPES[extname(path)] ?? 'application/octet-stream'}; charset=utf-8`,
        'cache-control': path.startsWith(CONTENT) ? 'private, max-age=21600' : 'no-store',
      })
      .end(body || '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  return Object.assign(lms, { url, stop: () => server.close().closeAllConnections() });
}
