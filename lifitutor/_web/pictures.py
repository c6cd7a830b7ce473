"""Serves the club's pictures, as they are once encoded anew."""

from tornado.web import HTTPError, RequestHandler

from lifitutor._club.opening import club_in
from lifitutor._club.pictures import ADDRESS
from lifitutor._club.watching import OpenFolder
from lifitutor._web.page import in_a_worker

PATTERN = f"/({ADDRESS})"


class PictureHandler(RequestHandler):
    def initialize(self, folder: OpenFolder | None) -> None:
        self._folder = folder

    async def get(self, address: str) -> None:
        pictures = club_in(self._folder).pictures
        if not (content := await in_a_worker(lambda: pictures.content(address))):
            raise HTTPError(404)
        self.set_header("Content-Type", "image/webp")
        self.set_header("Cache-Control", "max-age=31536000, immutable")
        self.write(content)
