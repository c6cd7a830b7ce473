"""A static host for exported folders, which can be stopped and started at the same address."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

# Gives the pocket app's page `drive(tap)`, which sends a tap to its worker as the page would, and
# settles once the page has drawn the view. The page's own taps are held back from then on.
DRIVER = """
const post = Worker.prototype.postMessage;
let engine, isDriven = false, seq = 1e6;
Worker.prototype.postMessage = function (message) {
  engine = this;
  if (!isDriven) post.call(this, message);
};
window.drive = (tap) => new Promise((resolve) => {
  const started = performance.now();
  isDriven = true;
  engine.addEventListener("message", ({data}) => {
    document.querySelector(".lifitutor").getBoundingClientRect();
    resolve({took: performance.now() - started, view: data.view});
  }, {once: true});
  post.call(engine, {taps: JSON.stringify([{...tap, seq: ++seq}])});
});
"""


class _Handler(SimpleHTTPRequestHandler):
    def log_request(self, code="-", size="-"):
        self.server.requests.append((self.path, int(code)))

    def log_message(self, *_):
        pass


class StaticHost:
    def __init__(self, root):
        self._root, self._server, self.port, self.requests = root, None, 0, []

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def start(self):
        if self._server is None:
            handler = partial(_Handler, directory=self._root)
            self._server = ThreadingHTTPServer(("127.0.0.1", self.port), handler)
            self._server.requests, self.port = self.requests, self._server.server_port
            Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    __enter__ = start

    def __exit__(self, *_):
        self.stop()
