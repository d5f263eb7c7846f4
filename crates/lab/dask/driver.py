"""Play the shards of a study on a Dask cluster, and merge them.

    python driver.py --scheduler tcp://HOST:8786 --shards 32 -- sim arena --runs 100000 --json

It prints what the same `reliquary` command would have printed. Every worker needs the same
`reliquary` binary as this machine, and the same files at any path that the command names.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from distributed import Client, Future, KilledWorker, as_completed

POLL_SECONDS = 0.1


class ShardError(Exception):
    """A shard that cannot be played, with the exit status to pass on."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message, status)
        self.message = message
        self.status = status


class ShardKilledError(Exception):
    """A shard that a signal ended. It may well pass on another try."""


Played = bytes | ShardError


def play_shard(command: Sequence[str], shard: str, name: str) -> Played:
    """Play one shard, which errors call `name`.

    Dask tries again after an exception, so a failure that would only repeat is returned instead.
    """
    try:
        done = subprocess.run([*command, "--json", "--shard", shard], capture_output=True, check=False)
    except OSError as error:
        return ShardError(f"{name} could not start: {error}", 1)
    if done.returncode < 0:
        raise ShardKilledError(f"{name} was ended by signal {-done.returncode}")
    if done.returncode > 0:
        cause = done.stderr.decode(errors="replace").strip()
        return ShardError(f"{name} failed:\n{cause}", done.returncode)
    return done.stdout


def rules_of(output: bytes) -> dict[str, object]:
    """Return what a shard was played with, by the names that an error gives them."""
    settings = json.loads(output)["shard"]["settings"]
    return {"version": settings["version"], "content": [arm["digest"] for arm in settings["arms"]]}


def own_rules(command: Sequence[str]) -> dict[str, object]:
    """Play one run here, to learn what the study means on this machine."""
    parser = argparse.ArgumentParser(prog="the study", add_help=False, allow_abbrev=False)
    parser.add_argument("--runs")
    _, rest = parser.parse_known_args(command)
    output = play_shard([*rest, "--runs", "1"], "1/1", "a trial on this machine")
    if isinstance(output, ShardError):
        raise output
    return rules_of(output)


def arrivals(client: Client, futures: Iterable[Future[Played]], patience: float) -> Iterator[Future[Played]]:
    """Yield each future as it ends. Give up once the cluster has had no worker for `patience` seconds."""
    pending = as_completed(futures)
    deserted_since = None
    while not pending.is_empty():
        if pending.has_ready():
            yield next(pending)
            continue
        if client.nthreads():
            deserted_since = None
        elif deserted_since is None:
            deserted_since = time.monotonic()
            print(f"The cluster has no workers. Waiting up to {patience:g} s for one.", file=sys.stderr)
        elif time.monotonic() - deserted_since > patience:
            raise ShardError(f"no worker came in {patience:g} s. Start one, or give a longer --wait.", 1)
        time.sleep(POLL_SECONDS)


def play_shards(
    client: Client, command: Sequence[str], count: int, folder: Path, patience: float
) -> list[str]:
    """Write each shard to a file in `folder` as it arrives. Dask replays those of a dead worker."""
    expected = own_rules(command)
    indices = {
        client.submit(
            play_shard, command, f"{index}/{count}", f"shard {index}/{count}", pure=False, retries=2
        ): index
        for index in range(1, count + 1)
    }
    files = {index: folder / f"{index}.json" for index in indices.values()}
    for done, future in enumerate(arrivals(client, indices, patience), start=1):
        output = future.result()
        if isinstance(output, ShardError):
            raise output
        index = indices[future]
        for what, found in rules_of(output).items():
            if found != expected[what]:
                cause = f"the worker's {what} differs from this machine's"
                raise ShardError(f"shard {index}/{count} cannot be used: {cause}", 1)
        files[index].write_bytes(output)
        future.release()
        print(f"{done} of {count} shards done", file=sys.stderr)
    return [str(file) for file in files.values()]


def split_options(study: Sequence[str]) -> tuple[list[str], list[str]]:
    """Divide a command into what the shards take and what `merge` takes."""
    parser = argparse.ArgumentParser(prog="the study", add_help=False, allow_abbrev=False)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--report")
    parser.add_argument("--force", action="store_true")
    parser.add_argument("--threads", default="1")  # Dask already gives each core a task.
    own, rest = parser.parse_known_args(study)
    report = ["--report", own.report] if own.report else []
    return [*rest, "--threads", own.threads], ["--json"] * own.json + ["--force"] * own.force + report


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--scheduler", required=True, help="the address of the Dask scheduler")
    parser.add_argument("--shards", required=True, type=int, help="how many parts to split the runs into")
    parser.add_argument("--binary", default="reliquary", help="the command, here and on the workers")
    parser.add_argument("--wait", type=float, default=60, help="seconds to wait while there is no worker")
    parser.add_argument("study", nargs="+", help="after --: a sim, compare or sweep command")
    options = parser.parse_args(arguments)
    if options.shards < 1:
        parser.error("--shards must be 1 or more")
    study, output = split_options(options.study)
    try:
        with Client(options.scheduler) as client, tempfile.TemporaryDirectory() as folder:
            files = play_shards(client, [options.binary, *study], options.shards, Path(folder), options.wait)
            return subprocess.run([options.binary, "merge", *files, *output], check=False).returncode
    except ShardError as error:
        print(f"error: {error.message}", file=sys.stderr)
        return error.status
    except (KilledWorker, OSError, ShardKilledError, ValueError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
