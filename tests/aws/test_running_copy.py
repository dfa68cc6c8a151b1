"""Tools that are aimed at a running copy."""

import os
import subprocess

import requests
from conftest import PROJECT, assert_smoke_passes, free_port, serving


def test_smoke_plays_every_game(site):
    assert_smoke_passes(site)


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
            # API Gateway's limit. A deletion works for 15 seconds, which is more than the fuzzer would wait.
            *("--request-timeout", "29"),
        ],
        cwd=tmp_path,
        check=False,
    )

    assert fuzzed.returncode == 0


def test_a_release_runs_outside_the_checkout(tmp_path):
    archive = subprocess.check_output([PROJECT / "scripts/release"], text=True).strip()
    folder = tmp_path / "with spaces"
    folder.mkdir()
    subprocess.run(["tar", "-xzf", archive, "-C", folder], check=True)
    port = free_port()

    with serving([folder / "wordyard/scripts/run", "--port", str(port)], port):
        assert len(requests.post(f"http://127.0.0.1:{port}/api/game/new", timeout=60).json()["words"]) == 8
        assert "<html" in requests.get(f"http://127.0.0.1:{port}/ru/game", timeout=60).text
