"""Play the shards of a study on a Dask cluster, and merge them.

    python driver.py --scheduler tcp://HOST:8786 --shards 32 -- sim arena --runs 100000 --json

It prints what the same `reliquary` command would have printed. Every worker needs the same
`reliquary` binary, and the same files at any path that the command names.
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from distributed import Client, KilledWorker, as_completed


class ShardError(Exception):
    """A shard that cannot be played, with the exit status to pass on."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message, status)
        self.message = message
        self.status = status


class ShardKilledError(Exception):
    """A shard that a signal ended. It may well pass on another try."""


def play_shard(command: Sequence[str], shard: str) -> bytes | ShardError:
    """Play one shard on a worker.

    Dask tries again after an exception, so a failure that would only repeat is returned instead.
    """
    try:
        done = subprocess.run([*command, "--json", "--shard", shard], capture_output=True, check=False)
    except OSError as error:
        return ShardError(f"shard {shard} could not start: {error}", 1)
    if done.returncode < 0:
        raise ShardKilledError(f"shard {shard} was ended by signal {-done.returncode}")
    if done.returncode > 0:
        cause = done.stderr.decode(errors="replace").strip()
        return ShardError(f"shard {shard} failed:\n{cause}", done.returncode)
    return done.stdout


def play_shards(client: Client, command: Sequence[str], count: int, folder: Path) -> list[str]:
    """Write each shard to a file in `folder` as it arrives. Dask replays those of a dead worker."""
    names = {
        client.submit(play_shard, command, f"{index}/{count}", pure=False, retries=2): f"{index}.json"
        for index in range(1, count + 1)
    }
    for done, future in enumerate(as_completed(names), start=1):
        output = future.result()
        if isinstance(output, ShardError):
            raise output
        (folder / names[future]).write_bytes(output)
        future.release()
        print(f"{done} of {count} shards done", file=sys.stderr)
    return [str(folder / name) for name in names.values()]


def split_options(study: Sequence[str]) -> tuple[list[str], list[str]]:
    """Divide a command into what the shards take and what `merge` takes."""
    parser = argparse.ArgumentParser(prog="the study", add_help=False, allow_abbrev=False)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--report")
    parser.add_argument("--threads", default="1")  # Dask already gives each core a task.
    own, rest = parser.parse_known_args(study)
    report = ["--report", own.report] if own.report else []
    return [*rest, "--threads", own.threads], ["--json"] * own.json + report


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--scheduler", required=True, help="the address of the Dask scheduler")
    parser.add_argument("--shards", required=True, type=int, help="how many parts to split the runs into")
    parser.add_argument("--binary", default="reliquary", help="the command, here and on the workers")
    parser.add_argument("study", nargs="+", help="after --: a sim, compare or sweep command")
    options = parser.parse_args(arguments)
    if options.shards < 1:
        parser.error("--shards must be 1 or more")
    study, output = split_options(options.study)
    try:
        with Client(options.scheduler) as client, tempfile.TemporaryDirectory() as folder:
            files = play_shards(client, [options.binary, *study], options.shards, Path(folder))
            return subprocess.run([options.binary, "merge", *files, *output], check=False).returncode
    except ShardError as error:
        print(f"error: {error.message}", file=sys.stderr)
        return error.status
    except (KilledWorker, OSError, ShardKilledError, ValueError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
