"""scripts/sam-local with the real `sam local start-api`. There is no Docker engine, so its containers are processes."""

import os
import sys
import time
from pathlib import Path

import requests
from conftest import assert_smoke_passes, free_port, serving, uses_sam_build

PROGRAMS = {
    "docker": "echo Docker Desktop",
    # The stage has just run `sam build`.
    "sam": f'[ "$1" = build ] || exec "{sys.executable}" -B "{Path(__file__).with_name("sam_without_docker.py")}" "$@"',
}


@uses_sam_build
def test_every_game_is_played_through_sam_local_start_api(site, local_data, emulator, tmp_path):
    for name, program in PROGRAMS.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{program}\n")
        (tmp_path / name).chmod(0o755)
    database, port = (local_data / "endpoint").read_text(), free_port()
    command = ["scripts/sam-local", "--port", str(port), "--data", tmp_path, "--dynamodb", database]
    url = f"http://127.0.0.1:{port}"

    with serving(command, port, env={**os.environ, "PATH": f"{tmp_path}:{os.environ['PATH']}", "EMULATOR": emulator}):
        while (opener := requests.get(f"{url}/ru/api/solver/opener?length=5")).status_code == 503:
            time.sleep(0.2)

        assert opener.status_code == 200, opener.text
        assert_smoke_passes(url)
        # A route with one method leaves the path's other methods to the function.
        assert requests.put(f"{url}/api/challenges/a").json()["code"] == "method_not_allowed"
