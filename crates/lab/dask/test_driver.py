"""The driver, run as a user runs it, on a local cluster. RELIQUARY names the tiny_game example."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from distributed import LocalCluster

BINARY = str(Path(os.environ["RELIQUARY"]).resolve())
STUDY = ["sim", "standoff", "--runs", "600", "--seed", "5", "--json"]


def local_cluster(workers):
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_port": 0}
    return LocalCluster(n_workers=workers, threads_per_worker=1, **options)


@pytest.fixture(scope="module")
def scheduler():
    with local_cluster(2) as cluster:
        yield cluster.scheduler_address


def drive(scheduler, binary, study, options=(), folder=None):
    driver = Path(__file__).with_name("driver.py")
    command = [sys.executable, driver, "--scheduler", scheduler, "--shards", "6", "--binary", binary]
    return subprocess.run(
        [*command, *options, "--", *study], cwd=folder, capture_output=True, timeout=180, check=False
    )


@pytest.mark.parametrize("victim", ["$PPID", "$$"], ids=["the worker", "the shard's process"])
def test_a_death_part_way_changes_no_byte(scheduler, tmp_path, victim):
    wrapper, tries = tmp_path / "reliquary", tmp_path / "tries"
    wrapper.write_text(f"""#!/bin/sh
case "$*" in *"--shard 4/6"*)
    echo try >> '{tries}'
    if [ "$(wc -l < '{tries}')" -eq 1 ]; then kill -9 {victim}; exit 0; fi
esac
exec '{BINARY}' "$@"
""")
    wrapper.chmod(0o755)
    driven = drive(scheduler, wrapper, [*STUDY, "--report", tmp_path / "driven.html"])
    alone = subprocess.check_output([BINARY, *STUDY, "--report", tmp_path / "alone.html"])
    assert (driven.returncode, driven.stdout) == (0, alone), driven.stderr
    assert (tmp_path / "driven.html").read_bytes() == (tmp_path / "alone.html").read_bytes()
    assert len(tries.read_text().split()) >= 2


def test_a_bad_study_passes_on_the_error_and_its_status(scheduler):
    driven = drive(scheduler, BINARY, [*STUDY[:2], "--bot", "nobody"])
    assert (driven.returncode, driven.stdout) == (2, b"")
    assert b"has no bot `nobody`" in driven.stderr


def test_a_missing_binary_is_named(scheduler, tmp_path):
    driven = drive(scheduler, tmp_path / "absent", STUDY)
    assert driven.returncode == 1
    assert b"could not start" in driven.stderr
    assert b"absent" in driven.stderr


def test_workers_that_agree_on_other_content_are_refused(scheduler, tmp_path):
    here, there = tmp_path / "here", tmp_path / "there"
    for machine in here, there:
        subprocess.check_output([BINARY, "export", machine / "packs"])
    # Workers find other files at the same relative path.
    wrapper = tmp_path / "reliquary"
    wrapper.write_text(f"""#!/bin/sh
case "$*" in *"/6"*) cd '{there}'; esac
exec '{BINARY}' "$@"
""")
    wrapper.chmod(0o755)
    study = [*STUDY, "--content", "packs"]
    assert drive(scheduler, wrapper, study, folder=here).returncode == 0
    poster = here / "packs/standoff/poster.yaml"
    poster.write_text(poster.read_text().replace("Standoff", "Showdown"))
    driven = drive(scheduler, wrapper, study, folder=here)
    assert (driven.returncode, driven.stdout) == (1, b"")
    assert b"the worker's content differs" in driven.stderr


def test_a_cluster_with_no_workers_is_reported_and_given_up():
    with local_cluster(0) as cluster:
        driven = drive(cluster.scheduler_address, BINARY, STUDY, ["--wait", "1"])
    assert driven.returncode == 1
    assert b"has no workers" in driven.stderr
    assert b"no worker came in 1 s" in driven.stderr
