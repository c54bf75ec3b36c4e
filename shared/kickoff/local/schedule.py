"""Does what a schedule does, by the local stack's own clock."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

_TICK_SECONDS = 0.25


@contextmanager
def each_period(
    period: Callable[[], object], run: Callable[[], None], done: object = None
) -> Iterator[None]:
    """Runs once in each period, such as a date, other than the one that is `done`."""
    stop = Event()

    def keep(last: object) -> None:
        # Looking often, rather than sleeping until the time, survives a suspended laptop.
        while not stop.wait(_TICK_SECONDS):
            if (current := period()) != last:
                last = current
                run()

    thread = Thread(target=keep, args=[done], daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
