"""Serves the front end as a file of its own, so that it is compressed, and kept between visits."""

import zlib

from tornado.web import RequestHandler

from lifitutor._app import front_end

ROUTE = "front.js"


class ScriptHandler(RequestHandler):
    def get(self) -> None:
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.set_header("Cache-Control", "max-age=31536000, immutable")
        self.write(front_end())


def loader() -> str:
    """The module that Panel runs. The address is relative, and changes with the front end."""
    address = f"{ROUTE}?v={zlib.crc32(front_end().encode())}"
    return (
        f'const front = await import(new URL("{address}", location.href).href);\n'
        "export default front.default;\n"
    )
