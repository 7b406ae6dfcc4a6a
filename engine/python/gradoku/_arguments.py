"""Checks the arguments that the calls have in common."""

import operator
import random
import sys
from collections.abc import Callable, Collection, Iterable
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from . import _native

Names: TypeAlias = str | Iterable[str]
Progress: TypeAlias = bool | Callable[[int, int], object] | None

MOST_THREADS = 1024


class Team(NamedTuple):
    """How the native module is to run a call."""

    diagonal: bool
    threads: int  # Zero for the default
    watch: Callable[[int], object] | None  # Is told now and then how many items are done


def whole_number(value: Any, argument: str, least: int = 0, most: int = sys.maxsize) -> int:
    if not hasattr(value, "__index__"):
        raise TypeError(f"{argument}: expected a whole number, not {value!r}")
    number = operator.index(value)
    if not least <= number <= most:
        limits = f"of {least} or more" if number < least else f"up to {most}"
        raise ValueError(f"{argument}: expected a whole number {limits}, not {number}")
    return number


def seed_of(seed: int | None) -> int:
    """A fresh seed is the system's, so that forked workers do not all draw the same."""
    if seed is None:
        return random.SystemRandom().getrandbits(64)
    return whole_number(seed, "seed", most=2**64 - 1)


def unknown(name: object, argument: str, choices: Collection[str]) -> ValueError:
    near = "".join(f" (did you mean {n!r}?)" for n in get_close_matches(str(name), choices, 1))
    return ValueError(f"{argument}: expected one of {', '.join(choices)}; not {name!r}{near}")


def index_of(name: str, argument: str, choices: list[str]) -> int:
    if name not in choices:
        raise unknown(name, argument, choices)
    return choices.index(name)


def names_of(names: Names, argument: str = "columns") -> tuple[str, ...]:
    if isinstance(names, str):
        return tuple(names.replace(",", " ").split())
    listed = tuple(names) if hasattr(names, "__iter__") else None
    if listed is None or not all(isinstance(name, str) for name in listed):
        raise TypeError(f"{argument}: expected a name or a list of names, not {names!r}")
    return listed


@lru_cache
def passes_of(order: str, argument: str = "order") -> bytes:
    try:
        return _native.parse_order(order)
    except ValueError as error:
        orders = f"one of {', '.join(_native.ORDERS)}, or " if argument == "order" else ""
        expected = f"expected {orders}some of {', '.join(_native.PASSES)}"
        raise ValueError(f"{argument}: {error}; {expected}") from None


def pass_of(name: str, argument: str) -> int:
    passes = passes_of(str(name), argument)
    if len(passes) != 1:
        raise unknown(name, argument, _native.PASSES)
    return passes[0]


def order_of(order: Names, up_to: str | None = None) -> bytes:
    passes = passes_of(order if isinstance(order, str) else ",".join(names_of(order, "order")))
    if up_to is None:
        return passes
    last = pass_of(up_to, "up_to")
    if last not in passes:
        raise unknown(up_to, "up_to", [_native.PASSES[number] for number in passes])
    return passes[: passes.index(last) + 1]


def flag(value: Any, argument: str) -> bool:
    if value not in (False, True):
        raise TypeError(f"{argument}: expected True or False, not {value!r}")
    return bool(value)


def show_progress(done: int, total: int) -> None:
    line = f"\r{done:,} of {total:,} puzzles ({done / total if total else 1:.0%})"
    print(line, end="\n" if done == total else "", file=sys.stderr, flush=True)


def team_of(diagonal: bool, threads: int | None, progress: Progress, total: int) -> Team:
    diagonal = flag(diagonal, "diagonal")
    threads = 0 if threads is None else min(whole_number(threads, "threads", 1), MOST_THREADS)
    if not progress:
        return Team(diagonal, threads, None)
    report = show_progress if progress is True else progress
    if not callable(report):
        raise TypeError(f"progress: expected True, False or a function, not {progress!r}")
    has_ended = False

    def watch(done: int) -> None:
        nonlocal has_ended
        if not has_ended:
            has_ended = done == total
            report(done, total)

    return Team(diagonal, threads, watch)
