"""Tools that are aimed at a running copy."""

import os
import subprocess

import requests
from conftest import PROJECT


def test_smoke_plays_every_game(site):
    played = subprocess.run([PROJECT / "scripts/smoke", site], capture_output=True, text=True, check=False)

    assert played.returncode == 0, played.stdout + played.stderr
    assert played.stdout.count("ok ") == 10


def test_schemathesis_finds_no_fault_and_no_undescribed_reply(site, tmp_path):
    token = requests.post(f"{site}/api/players").json()["token"]
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    fuzzed = subprocess.run(
        [
            *("schemathesis", "run", PROJECT / "docs/openapi.yaml", "--url", site, "--checks", checks),
            *("--header", f"Authorization: Bearer {token}", "--mode", "all", "--generation-database", "none"),
            *("--phases", os.environ.get("FUZZ_PHASES", "examples,fuzzing")),
            *("--max-examples", os.environ.get("FUZZ_EXAMPLES", "15"), "--seed", os.environ.get("FUZZ_SEED", "1")),
            *("--suppress-health-check", "all"),
        ],
        cwd=tmp_path,
        check=False,
    )

    assert fuzzed.returncode == 0
