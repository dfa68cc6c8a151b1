"""Tests that need Python's AWS tools. They run after `sam build`, and talk to the loopback address alone."""

import os
import platform
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
import requests
import samcli
from samcli.yamlhelper import yaml_dump, yaml_parse

PROJECT = Path(__file__).resolve().parents[2]
# A deployment builds .aws-sam anew, so the tests that use that folder take turns in one process.
uses_sam_build = pytest.mark.xdist_group("sam-build")

for name in [name for name in os.environ if name.startswith(("AWS_", "MODEL_"))]:
    del os.environ[name]
os.environ.update(
    AWS_ACCESS_KEY_ID="local",
    AWS_SECRET_ACCESS_KEY="local",
    AWS_REGION="us-east-1",
    AWS_DEFAULT_REGION="us-east-1",
    AWS_CONFIG_FILE=os.devnull,
    AWS_SHARED_CREDENTIALS_FILE=os.devnull,
    AWS_EC2_METADATA_DISABLED="true",
    SAM_CLI_TELEMETRY="0",
)


def read_template(path="template.yaml"):
    """As the SAM CLI uploads it, with every alias written out."""
    return yaml_parse(yaml_dump(yaml_parse((PROJECT / path).read_text())))


def functions_of(template):
    resources = template["Resources"].items()
    return {name: each["Properties"] for name, each in resources if each["Type"] == "AWS::Serverless::Function"}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@contextmanager
def serving(command, port, **options):
    """Runs a program for the length of the block, which begins once the port is open."""
    with subprocess.Popen(command, cwd=PROJECT, start_new_session=True, **options) as process:
        try:
            while process.poll() is None and not is_open(port):
                time.sleep(0.05)
            assert process.poll() is None, f"{command[0]} ended"
            yield
        finally:
            if process.poll() is None:
                os.killpg(process.pid, 15)


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="session")
def local_data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="session")
def site(local_data):
    """The address of a scripts/run."""
    port = free_port()
    with serving(["scripts/run", "--port", str(port), "--data", local_data], port):
        while not (local_data / "endpoint").exists():
            time.sleep(0.05)
        yield f"http://127.0.0.1:{port}"


@pytest.fixture(scope="session")
def emulator(tmp_path_factory):
    """The Lambda runtime emulator that comes with the SAM CLI."""
    if platform.system() != "Linux":
        pytest.skip("The emulator is a Linux program")
    machine = "arm64" if platform.machine() == "aarch64" else "x86_64"
    copy = tmp_path_factory.mktemp("emulator") / "aws-lambda-rie"
    shutil.copy(Path(samcli.__file__).parent / "local/rapid" / f"aws-lambda-rie-{machine}", copy)
    copy.chmod(0o755)
    return copy


def lambda_command(emulator, port, code, handler, *java_options):
    """Runs an unpacked function under Lambda's own runtime client, on Java 25 where that is installed."""
    java = next(Path("/usr/lib/jvm").glob("*25*/bin/java"), shutil.which("java"))
    return [
        emulator,
        *("--runtime-interface-emulator-address", f"127.0.0.1:{port}"),
        *("--runtime-api-address", f"127.0.0.1:{free_port()}"),
        *(java, *java_options, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"),
        *("-cp", f"{PROJECT}/tests/target/runtime-client/*:{code}/lib/*"),
        *("com.amazonaws.services.lambda.runtime.api.client.AWSLambda", handler),
    ]


def assert_smoke_passes(url):
    """scripts/smoke passes, having played every game in the catalogue."""
    played = subprocess.run([PROJECT / "scripts/smoke", url], capture_output=True, text=True, check=False)
    passed = {line.removeprefix("ok").strip() for line in played.stdout.splitlines() if line.startswith("ok ")}

    assert played.returncode == 0, played.stdout + played.stderr
    assert {kind["type"] for kind in requests.get(f"{url}/api/games").json()} | {"deleting the player"} <= passed
