"""Lives through a state's life once for each change that it makes to the disk, and fails that one.

`python -m tests.local.each_write FAULT START JOURNAL`, with faulty_disk.c preloaded. A life is a
start on a copy of START, the secrets, some turns and files, a compaction, a stop, and a start that
drops what has expired. Each is a fork, since ministack takes a second to import.
"""

import asyncio
import ctypes
import gc
import hashlib
import json
import os
import re
import shutil
import signal
import sqlite3
import sys
import traceback
from contextlib import closing, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from xml.etree import ElementTree

from kickoff.local.emulator_packages import emulator_packages
from kickoff.local.state import stack_secret
from kickoff.local.storage.calls import Call
from kickoff.local.storage.durable import Durable

sys.path.insert(0, str(emulator_packages()))
from ministack.app import app as ministack
from ministack.services import dynamodb, s3  # noqa: F401  Imported once, before the forks.

DISK = ctypes.CDLL(None)
SECRETS = ("secret", "push-secret")
LATER = 1_000


def with_other_tokens(text, initial):
    """The emulator knows a transaction by its token, and applies it once."""
    return re.sub(b'(?<="ClientRequestToken": ").', initial, text)


def writes(journal):
    """The table and the turns are a real player's."""
    text = with_other_tokens(journal.read_bytes().replace(b'"kickoff"', b'"new"'), b"x")
    entries = map(json.loads, text.splitlines())
    table, *turns = (
        Call.to_dynamodb(each["target"].split(".")[1], **each["request"]) for each in entries
    )
    key = {"pk": {"S": "a"}, "sk": {"S": "b"}}
    return [
        table,
        Call("PUT", "/new"),
        Call("PUT", "/new/calendar.json", {"cache-control": "no-store"}, b"1" * 9000),
        *turns[:3],
        Call("PUT", "/new/calendar.json", {"cache-control": "public"}, b"2" * 9000),
        Call("PUT", "/new/gone.json", body=b"3"),
        Call("DELETE", "/new/gone.json"),
        Call.to_dynamodb("PutItem", TableName="new", Item=key),
        Call.to_dynamodb("DeleteItem", TableName="new", Key=key),
        Call.to_dynamodb("PutItem", TableName="new", Item=key | {"expires": {"N": str(LATER)}}),
    ]


async def contents(app):
    """A digest of all that clients can read."""

    async def ask(action, **request):
        return json.loads((await app.answer(Call.to_dynamodb(action, **request))).body)

    async def listed(path, tag):
        listing = ElementTree.fromstring((await app.answer(Call("GET", path))).body)
        return [each.text for each in listing.iterfind(f".//{{*}}{tag}")]

    found = {}
    for table in (await ask("ListTables"))["TableNames"]:
        items = (await ask("Scan", TableName=table))["Items"]
        found[f"table {table}"] = sorted(json.dumps(item, sort_keys=True) for item in items)
    for bucket in await listed("/", "Name"):
        found[bucket] = {}
        for key in await listed(f"/{bucket}", "Key"):
            file = await app.answer(Call("GET", f"/{bucket}/{key}"))
            found[bucket][key] = [file.body.hex(), file.headers.get("cache-control")]
    return hashlib.sha256(json.dumps(found, sort_keys=True).encode()).hexdigest()


def forked(life):
    """Runs it with an empty emulator. Gives what it told, and whether it was killed."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            asyncio.run(life(lambda *said: os.write(writing, json.dumps(said).encode() + b"\n")))
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        told = [tuple(json.loads(line)) for line in pipe]
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert code in (0, -signal.SIGKILL)
    return told, bool(code)


class Trial:
    def __init__(self, start, calls):
        self.start, self.calls = start, calls
        self.state = start.with_name("state")

    def live(self, bad_change, by_kill):
        shutil.rmtree(self.state, ignore_errors=True)
        shutil.copytree(self.start, self.state)

        async def life(tell):
            DISK.break_disk(bytes(self.state), bad_change, by_kill)
            # A start may fail on a full disk. The next one must not.
            with suppress(OSError, sqlite3.Error):
                await self._serve(tell)
                with closing(Durable(ministack, self.state)) as app:
                    # The emulator is no longer empty, so only the disk's part can be done again.
                    app._database.forget_expired(LATER)
            tell("struck", DISK.has_struck())

        return forked(life)

    async def _serve(self, tell):
        with closing(Durable(ministack, self.state)) as app:
            await app.restore(0)
            tell("contents", before := await contents(app))
            for name in SECRETS:
                tell(name, stack_secret(self.state, name))
            for number, call in enumerate(self.calls):
                if not (await app.answer(call)).is_success:
                    assert DISK.has_struck()
                    assert await contents(app) == before, "a refused write can be seen"
                    DISK.mend_disk()
                    if not (await app.answer(call)).is_success:
                        anew = with_other_tokens(call.body, b"y")
                        assert (await app.answer(replace(call, body=anew))).is_success
                tell("contents", before := await contents(app))
                if number == len(self.calls) // 2:
                    # SQLite does this by itself every few megabytes, and also ignores a failure.
                    with suppress(sqlite3.Error):
                        app._database.flush()

    def restart(self, now=0):
        async def life(tell):
            app = Durable(ministack, self.state)
            await app.restore(now)
            tell("contents", await contents(app))
            for name in SECRETS:
                tell(name, stack_secret(self.state, name))

        return dict(forked(life)[0])


def main(fault, start, journal):
    gc.freeze()
    trial = Trial(Path(start), writes(Path(journal)))
    told, _ = trial.live(bad_change=10**9, by_kill=False)
    history = [value for kind, value in told if kind == "contents"]
    history.append(trial.restart(LATER)["contents"])
    assert len(history) == len(trial.calls) + 2
    assert history[-1] != history[-2]
    for bad_change in count(1):
        told, was_killed = trial.live(bad_change, by_kill=fault == "kill")
        if not was_killed and not dict(told)["struck"]:
            print(bad_change - 1)
            return
        seen = [value for kind, value in told if kind == "contents"]
        assert seen == history[: len(seen)], bad_change
        found = trial.restart()
        # Only a kill leaves the write in hand open. Expiry is nobody's write.
        acknowledged = max(len(seen) - 1, 0)
        is_open = seen and (was_killed or acknowledged == len(trial.calls))
        assert found["contents"] in history[acknowledged:][: 2 if is_open else 1], bad_change
        for name in SECRETS:
            assert len(found[name]) == 64, bad_change
            assert found[name] == dict(told).get(name, found[name]), bad_change


if __name__ == "__main__":
    main(*sys.argv[1:])
