"""Stand-ins for the pages that hold Mazework: a SCORM gradebook, and a SPLICE host."""

import json
from contextlib import contextmanager

from mazework.publish.server import TYPES
from support.browser import host_page, serving
from support.levels import ROOT

MOODLE = {ending: kind for ending, kind in TYPES.items() if ending not in (".wasm", ".mjs")}
RUNTIME = ROOT / "web/node_modules/scorm-again/dist/scorm12.js"
LMS = """<script src="runtime.js"></script><script>
window.API = new Scorm12API({ logLevel: 5 });
API.loadFromJSON(SAVED);
window.commits = [];
API.on("LMSCommit", () => commits.push(JSON.parse(JSON.stringify(API.cmi))));

// Moodle sends only what has changed, and counts it as sent even if the request then fails.
window.server = {};
const [values, sent, { LMSSetValue, LMSCommit, LMSFinish }] = [{}, {}, API];
API.LMSSetValue = (name, value) => LMSSetValue.call(API, name, (values[name] = value));
API.LMSCommit = () => {
  if (window.throws) throw new Error("No session");
  for (const [name, value] of Object.entries(values)) {
    if (sent[name] !== value && !window.losesRequests) server[name] = value;
    sent[name] = value;
  }
  return LMSCommit.call(API, "");
};
API.LMSFinish = () => {
  values["cmi.core.lesson_status"] ??= "completed";
  API.LMSCommit();
  window.isFinished = true;
  return LMSFinish.call(API, "");
};
</script><iframe src="scorm.html" width=900 height=700></iframe>"""
# A SPLICE host: it keeps all that it hears, and answers with `saved`.
SPLICE = """<script>
window.heard = [];
addEventListener("message", ({ data, source }) => {
  heard.push(data);
  const subject = "SPLICE.getState.response";
  if (data.subject !== "SPLICE.getState") return;
  window.answer = () => source.postMessage({ ...data, subject, state: saved }, "*");
  if (!window.isSlow) answer();
});
window.reports = () => heard.filter(({ subject }) => subject === "SPLICE.reportScoreAndState");
</script>"""


@contextmanager
def attending(page, files, saved, launch="scorm.html"):
    lms = host_page(LMS.replace("SAVED", json.dumps({"cmi": saved})).replace("scorm.html", launch))
    with serving(files | lms | {"runtime.js": RUNTIME.read_bytes()}, MOODLE) as host:
        page.goto(host + "index.html")
        yield page.frame_locator("iframe")


def committed(page, condition):
    return page.wait_for_function(f"commits.findLast((cmi) => {condition})").json_value()
