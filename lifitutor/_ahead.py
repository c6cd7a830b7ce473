"""Slow results that an export works out, so that the pocket app need only look them up."""

import hashlib
import pickle
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, ParamSpec, TypeVar

_Args = ParamSpec("_Args")
_Result = TypeVar("_Result")

# Only the pocket app fills it, and only from its own export: a pickle is as powerful as a program.
_results: dict[bytes, bytes] = {}


def worked_out_ahead(work: Callable[_Args, _Result]) -> Callable[_Args, _Result]:
    """The result must depend on nothing but the `repr` of the positional arguments."""

    @wraps(work)
    def looked_up(*args: _Args.args, **options: _Args.kwargs) -> _Result:
        if _results and (stored := _results.get(_key(work, args))):
            result: _Result = pickle.loads(stored)
            return result
        return work(*args, **options)

    return looked_up


def entry(
    work: Callable[..., Any], args: tuple[object, ...], result: object
) -> tuple[bytes, bytes]:
    """What `take_results` needs in order to give this `result` for `work(*args)`."""
    return _key(work, args), pickle.dumps(result, protocol=5)


def take_results(results: Mapping[bytes, bytes]) -> None:
    _results.update(results)


def _key(work: Callable[..., Any], args: tuple[object, ...]) -> bytes:
    told = repr((work.__name__, *args)).encode(errors="surrogatepass")
    return hashlib.sha256(told).digest()[:10]
