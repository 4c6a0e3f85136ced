// Serves an unzipped package on this computer, and a page that holds it in a frame beside scorm-again's
// SCORM 1.2 runtime. Only what that runtime commits to the server outlasts the page.

const { readFile } = require("node:fs/promises");
const { createServer } = require("node:http");
const { dirname, extname, join, normalize } = require("node:path");

const RUNTIME = join(dirname(require.resolve("scorm-again")), "scorm12.min.js");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** @param {object} cmi */
const frameset = (cmi) => `<!DOCTYPE html><html lang="en"><title>Course</title><link rel="icon" href="data:,">
<script src="/runtime.js"></script>
<script>
  const runtime = new Scorm12API({
    lmsCommitUrl: "/commit",
    logLevel: 4,
    onLogMessage: (level, message) => level >= 4 && complain(message),
  });
  runtime.loadFromJSON(${JSON.stringify(cmi).replaceAll("<", "\\u003c")}, "cmi");
  const calls = ["LMSInitialize", "LMSFinish", "LMSGetValue", "LMSSetValue", "LMSCommit"];
  window.API = Object.fromEntries(calls.map((name) => [name, (...values) => {
    const answer = runtime[name](...values);
    if (runtime.LMSGetLastError() !== "0") complain(name + "(" + values + "): " + runtime.LMSGetLastError());
    return answer;
  }]));
</script>
<body style="margin:0"><iframe title="Mission" src="/course/index.html" style="border:0;position:fixed;width:100%;height:100%"></iframe>`;

/** @param {string} folder */
module.exports = async (folder) => {
  const system = {
    /** @type {any} */
    cmi: { core: { student_id: "1", student_name: "Learner, Test" } },
    isRefusing: false,
    /** Files whose names hold this are not served. */
    withheld: "\0",
    origin: "",
    close: () => server.close().closeAllConnections(),
  };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", system.origin).pathname;
    /** @type {(status: number, type: string, body: string | Buffer) => void} */
    const answer = (status, type, body) => response.writeHead(status, { "content-type": type }).end(body);
    if (path === "/commit") {
      const body = Buffer.concat(await request.toArray()).toString();
      if (!system.isRefusing) system.cmi = JSON.parse(body).cmi;
      return answer(200, "application/json", JSON.stringify({ result: !system.isRefusing, errorCode: system.isRefusing ? 101 : 0 }));
    }
    if (path === "/") return answer(200, TYPES[".html"], frameset(system.cmi));
    const file = path === "/runtime.js" ? RUNTIME : join(folder, normalize(path.replace("/course", "")));
    const bytes = path.includes(system.withheld) ? null : await readFile(file).catch(() => null);
    const type = /** @type {Record<string, string>} */ (TYPES)[extname(file)] ?? "application/octet-stream";
    answer(bytes ? 200 : 404, type, bytes ?? "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  system.origin = `http://127.0.0.1:${/** @type {any} */ (server.address()).port}`;
  return system;
};
