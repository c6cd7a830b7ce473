"""The judges' passphrase: stored as a salted scrypt hash, with wrong guesses slowed."""

import hashlib
import hmac
import math
import re
import secrets
import time
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from threading import Lock

from lifitutor._club.store import Store
from lifitutor._words import ExplainedError

SHORTEST = 8
FREE_GUESSES, LONGEST_WAIT = 3, 60  # then the wait doubles, from 2 seconds

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that looks like another
_LONGEST = 1_000
_SCRYPT = (2**14, 8, 1)
_STORED = re.compile(r"scrypt\$(\d{1,7})\$(\d\d?)\$(\d\d?)\$([0-9a-f]{32})\$([0-9a-f]{128})")


def new_passphrase() -> str:
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(4)) for _ in range(3))


def _hashed(phrase: str, salt: bytes, n: int, r: int, p: int) -> str:
    # A phone's keyboard adds a space or a capital of its own accord.
    typed = unicodedata.normalize("NFKC", phrase).strip().casefold()[:_LONGEST]
    return hashlib.scrypt(typed.encode(errors="replace"), salt=salt, n=n, r=r, p=p).hex()


def _matches(phrase: str, stored: str) -> bool:
    if parts := _STORED.fullmatch(stored):
        n, r, p, salt, wanted = parts.groups()
        with suppress(ValueError):  # costs that scrypt refuses
            given = _hashed(phrase, bytes.fromhex(salt), int(n), int(r), int(p))
            return hmac.compare_digest(given, wanted)
    raise ExplainedError("club-passphrase-damaged")


def set_passphrase(store: Store, phrase: str) -> None:
    if len(phrase.strip()) < SHORTEST:
        raise ExplainedError("club-passphrase-short", count=SHORTEST)
    salt = secrets.token_bytes(16)
    parts = ("scrypt", *_SCRYPT, salt.hex(), _hashed(phrase, salt, *_SCRYPT))
    store.set_fact("passphrase", "$".join(map(str, parts)))


class Gate:
    """One for the whole server, so that opening more pages buys no more guesses. A judge who is
    already in holds a pass, and is not kept out by someone else's guessing."""

    def __init__(self, store: Store, clock: Callable[[], float] = time.monotonic) -> None:
        self._store, self._clock = store, clock
        self._wrong, self._closed_until = 0, 0.0
        self._secret, self._one_at_a_time = secrets.token_bytes(32), Lock()

    def enter(self, phrase: str) -> str:
        """Gives a pass, which holds until the server stops or the passphrase changes."""
        with self._one_at_a_time:
            return self._enter(phrase)

    def _enter(self, phrase: str) -> str:
        stored = self._store.fact("passphrase")
        if stored is None:
            raise ExplainedError("club-passphrase-unset")
        if (wait := self._closed_until - self._clock()) > 0:
            raise ExplainedError("club-passphrase-wait", count=math.ceil(wait))
        if not _matches(phrase, stored):
            self._wrong += 1
            if self._wrong >= FREE_GUESSES:
                doublings = min(self._wrong - FREE_GUESSES + 1, 10)
                self._closed_until = self._clock() + min(2**doublings, LONGEST_WAIT)
            raise ExplainedError("club-passphrase-wrong")
        self._wrong = 0
        return self._pass_for(stored)

    def admits(self, held: str | None) -> bool:
        stored = self._store.fact("passphrase")
        if held is None or stored is None:
            return False
        return hmac.compare_digest(held.encode(errors="replace"), self._pass_for(stored).encode())

    def _pass_for(self, stored: str) -> str:
        return hmac.new(self._secret, stored.encode(), "sha256").hexdigest()
