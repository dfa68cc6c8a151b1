"""Each function's zip, started by Lambda's own runtime client under the SAM CLI's emulator."""

import json
import os
import re
import subprocess
import zipfile

import pytest
import requests
from conftest import PROJECT, free_port, functions_of, lambda_command, read_template, serving, uses_sam_build

TEMPLATE = read_template()
FUNCTIONS = functions_of(TEMPLATE)
LEAN = ("CategoriesFunction", "GuessFunction", "HangmanTurnFunction")
WORDS = [{"word": "cat"}, {"word": "tap"}]

# For each function: the method, path and body of an event, and something that the reply must hold.
CALLS = {
    "CategoriesFunction": ("GET", "api/categories", {}, "animals"),
    "NewGameFunction": ("POST", "api/game/new", {"category_id": 101}, "животные"),
    "GuessFunction": ("POST", "api/game/{game}/guess", {"word": "QQQ"}, '"correct":false'),
    "HangmanTurnFunction": ("POST", "api/hangman/{hangman}/guess", {"roundIndex": 0, "letter": "e"}, "slotCount"),
    "SolverFunction": ("POST", "api/solver", {"rows": [{"guess": "crane", "result": "ggggx"}]}, "crank"),
    "PuzzlesFunction": ("POST", "api/puzzles/crossword", {"words": WORDS, "format": "pdf"}, "JVBERi"),
    "LibraryFunction": ("POST", "api/lists/parse", {"text": "cat - a pet"}, "a pet"),
    "ChallengesFunction": ("POST", "api/challenges", {"type": "wordle"}, "game_id"),
}


def zip_of(function):
    module = re.sub("(?<=.)([A-Z])", r"-\1", function.removesuffix("Function")).lower()
    return PROJECT / "functions" / module / "target" / f"{module}.zip"


@pytest.fixture(scope="module")
def generated_event():
    return subprocess.check_output(["sam", "local", "generate-event", "apigateway", "http-api-proxy"])


@pytest.fixture(scope="module")
def player(site):
    headers = {"Authorization": "Bearer " + requests.post(f"{site}/api/players").json()["token"]}
    return headers, {
        "game": requests.post(f"{site}/api/game/new", headers=headers).json()["id"],
        "hangman": requests.post(f"{site}/api/hangman", headers=headers, json={"categoryId": 1}).json()["id"],
    }


@pytest.mark.parametrize("function", FUNCTIONS)
def test_answers_an_event(function, emulator, generated_event, player, local_data, tmp_path):
    method, path, body, wanted = CALLS[function]
    headers, ids = player
    event = json.loads(generated_event)
    event.update(rawPath="/" + path.format(**ids), body=json.dumps(body), isBase64Encoded=False)
    event["requestContext"]["http"]["method"] = method
    event["headers"].update(headers)

    zipfile.ZipFile(zip_of(function)).extractall(tmp_path)
    variables = json.loads((PROJECT / "tools/local/sam-env.json").read_text())["Parameters"]
    variables.update(DYNAMODB_ENDPOINT=(local_data / "endpoint").read_text(), AWS_SAM_LOCAL="true")
    port = free_port()
    command = lambda_command(
        emulator, port, tmp_path, FUNCTIONS[function]["Handler"], "-Xmx128m" if function in LEAN else "-Xmx1g"
    )
    with serving(command, port, env={**os.environ, **variables}):
        invocations = f"http://127.0.0.1:{port}/2015-03-31/functions/function/invocations"
        reply = requests.post(invocations, json=event, timeout=60).json()
        scheduled = requests.post(invocations, json={}, timeout=60).json()

    assert reply.get("statusCode") == 200, reply
    assert wanted in reply["body"]
    assert scheduled["statusCode"] == 204


@uses_sam_build
@pytest.mark.parametrize("function", FUNCTIONS)
def test_sam_build_unpacked_the_zip(function):
    built = PROJECT / ".aws-sam/build" / function
    with zipfile.ZipFile(zip_of(function)) as package:
        jars = {name for name in package.namelist() if name.endswith(".jar")}
    assert {path.relative_to(built).as_posix() for path in built.rglob("*.jar")} == jars


@pytest.mark.parametrize("function", LEAN)
def test_a_move_carries_no_weight(function):
    assert zip_of(function).stat().st_size <= 15_000_000
    assert not [name for name in zipfile.ZipFile(zip_of(function)).namelist() if re.search("pdf|bedrock", name)]
