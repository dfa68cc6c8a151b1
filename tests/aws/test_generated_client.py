"""/openapi.json, through the client that openapi-python-client makes of it."""

import importlib
import subprocess
import sys

import pytest

pytestmark = pytest.mark.xdist_group("generated-client")


@pytest.fixture(scope="module")
def generated(site, tmp_path_factory):
    """Imports a module of the client."""
    folder = tmp_path_factory.mktemp("client")
    # Formatting is left out, since it takes longer than generating.
    (folder / "config.yaml").write_text("post_hooks: []")
    command = ["openapi-python-client", "generate", "--url", f"{site}/openapi.json", "--fail-on-warning"]
    subprocess.run([*command, "--meta=none", "--output-path=wordyard", "--config=config.yaml"], cwd=folder, check=True)
    sys.path.append(str(folder))
    return lambda name: importlib.import_module(f"wordyard.{name}")


@pytest.fixture(scope="module")
def call(generated, site):
    """Calls an operation as a new player, and gives its parsed reply."""
    clients = generated("client")
    token = generated("api.players.new_player").sync(client=clients.Client(site)).token
    client = clients.AuthenticatedClient(site, token)
    return lambda operation, *path, **options: generated(f"api.{operation}").sync(*path, client=client, **options)


def test_plays_a_word_search_and_a_hangman_game(generated, call):
    models = generated("models")

    game = call("games.new_game", body=models.NewWordSearch(category_id=1))
    for word in game.words:
        game = call("games.guess", str(game.id), body=models.WordSearchGuessType0(word=word.text))
    assert (type(game), game.status) == (models.WordSearchState, "completed")

    hangman = call("hangman.new_hangman", body=models.NewHangman.from_dict({"categoryId": 1}))
    ended = call("hangman.submit_hangman", str(hangman.id))
    assert ended.status == "completed" and all(each.term for each in ended.rounds)


def test_reads_a_refusal(call):
    assert call("games.get_game", "none").code == "game_not_found"


def test_fetches_a_pdf(generated, call):
    book = {"title": "Fruit", "puzzles": [{"type": "word-search", "words": ["apple", "pear", "plum"]}]}

    file = call("puzzles.make_puzzle_book", body=generated("models").PuzzleBookRequest.from_dict(book))

    assert file.payload.read().startswith(b"%PDF")


def test_fetches_a_zip(generated, call, site):
    challenge = call("challenges.new_challenge", body=generated("models").NewChallenge.from_dict({"type": "wordle"}))

    assert call("challenges.get_scorm_package", challenge.id, site=site).payload.read().startswith(b"PK")
