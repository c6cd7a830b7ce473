"""Writes an export into a folder that may hold other people's files, and leaves those alone."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import msgspec

from lifitutor._files.saving import write_atomically
from lifitutor._words import ExplainedError

RECORD = ".lifitutor-export.json"


class _Record(msgspec.Struct, forbid_unknown_fields=True):
    """A file is ours while its bytes are ones that we wrote: once edited, it is the editor's."""

    digests: dict[str, list[str]]


class ExportFolder:
    def __init__(self, path: Path) -> None:
        """Makes the folder if it is missing, and fails at once if it cannot be written."""
        self._path = path
        with self._explaining():
            if path.exists() and not path.is_dir():
                raise ExplainedError("export-not_a_folder", folder=str(path))
            path.mkdir(parents=True, exist_ok=True)
            self._digests = self._read_record()
            self._keep_record()

    def replace_with(self, files: Mapping[str, bytes]) -> None:
        with self._explaining():
            for name in files:
                if not self._is_free(name) and not self._is_ours(name):
                    raise ExplainedError("export-in_the_way", file=str(self._path / name))
            # Recorded first, so that an export that is cut short can still be replaced.
            for name, content in files.items():
                self._digests.setdefault(name, []).append(_digest(content))
            self._keep_record()
            for name, content in files.items():
                write_atomically(self._path / name, content)
            for name in self._digests.keys() - files.keys():
                if self._is_ours(name):
                    (self._path / name).unlink()
            self._digests = {name: [_digest(content)] for name, content in files.items()}
            self._keep_record()

    def _is_inside(self, name: str) -> bool:
        """False for a path that climbs out of the folder or goes through a link."""
        root = self._path.resolve()
        return (root / name).resolve() == root / name and (root / name).is_relative_to(root)

    def _is_free(self, name: str) -> bool:
        path = self._path / name
        return self._is_inside(name) and not path.exists() and not path.parent.is_file()

    def _is_ours(self, name: str) -> bool:
        path, digests = self._path / name, self._digests.get(name, [])
        return self._is_inside(name) and path.is_file() and _digest(path.read_bytes()) in digests

    def _read_record(self) -> dict[str, list[str]]:
        path = self._path / RECORD
        try:
            return msgspec.json.decode(path.read_bytes(), type=_Record).digests
        except FileNotFoundError:
            return {}
        except msgspec.DecodeError:
            raise ExplainedError("export-in_the_way", file=str(path)) from None

    def _keep_record(self) -> None:
        write_atomically(self._path / RECORD, msgspec.json.encode(_Record(self._digests)))

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = error.strerror or str(error)
            raise ExplainedError("export-unwritable", folder=str(self._path), cause=cause) from None


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
