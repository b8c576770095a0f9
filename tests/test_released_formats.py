"""What the first release stored opens whole with the current code."""

import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
from labelled_posts import posts, written

from connote import Workspace

RELEASE = "1511c08"
CORRECTED = "The kettle is on the lawn again"
COMMANDS = [
    ["add", "Gnomes", "--kind", "group"],
    ["add", "zorblin", "--kind", "slur", "--target", "Gnomes", "--meaning", "A slur for a gnome."],
    ["edit", "zorblin", "--variant", "zorbo", "--why", "seen in May"],
    ["add", "snerble", "--target", "Gnomes"],
    ["retire", "snerble"],
    ["import", "lexicon", "terms.csv"],
    ["import", "examples", "fixes.csv"],
    ["config", "k", "5"],
    ["token", "add", "ana", "--role", "curator"],
    ["train", "posts.csv", "--name", "mine"],
    ["train", "posts.csv", "--name", "plain", "--method", "knowledje"],
    ["train", "posts.csv", "--name", "fused", "--method", "fusion", "-O", "context=none"],
    ["export", "pack", "gnomes.yaml"],
    ["scan", "dated.csv", "-o", "scan.jsonl"],
    ["scan", "dated.csv", "-o", "scan.csv"],
]
# One process runs them all, since each start costs a second.
DRIVER = """
import json, os, sys
import connote
from connote.cli.main import app

assert connote.__file__.startswith(os.environ["PYTHONPATH"])
connote.Workspace.create(os.environ["CONNOTE_WORKSPACE"], empty=True)
for command in json.loads(sys.argv[1]):
    assert not app(command, standalone_mode=False), command
"""


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """A folder with the workspace and files that the release wrote."""
    folder, archive = tmp_path_factory.mktemp("released"), ["git", "archive", RELEASE, "connote"]
    code = shutil.which("git") and subprocess.run(archive, cwd=Path(__file__).parents[1], capture_output=True).stdout
    if not code:
        pytest.skip(f"git does not have the commit {RELEASE}")
    with tarfile.open(fileobj=io.BytesIO(code)) as files:
        files.extractall(folder / "code", filter="data")
    written(folder / "posts.csv", posts(groups=["quiffets", "dravnoks"]))
    written(folder / "terms.csv", [("glorp", "Gnomes", "An imported code.")], ("term", "target", "meaning"))
    written(folder / "fixes.csv", [(CORRECTED, "hate"), ("Don’t mind the glorps", "not_hate")])
    written(folder / "dated.csv", [("Kill every zorbo", "2024-05-01"), ("Good day", "2024-05-02")], ("text", "time"))
    variables = {"PYTHONPATH": str(folder / "code"), "CONNOTE_WORKSPACE": str(folder / "workspace")}
    command = [sys.executable, "-c", DRIVER, json.dumps(COMMANDS)]
    run = subprocess.run(command, cwd=folder, env=os.environ | variables, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr
    (folder / "printed.txt").write_text(run.stdout, encoding="utf-8")
    return folder


@pytest.fixture
def workspace(released, tmp_path):
    return Workspace(shutil.copytree(released / "workspace", tmp_path / "workspace"))


def test_the_graph_its_history_and_the_settings(workspace, cli):
    [found] = workspace.mentions(["a zorbo, a snerble and a glorp"])
    assert [mention.name for mention in found] == ["zorblin", "glorp"]
    assert "seen in May" in cli("history").out
    assert cli("config", "k", "--json").json == {"k": 5}


def test_its_changes_can_be_undone(workspace, cli):
    assert cli("undo").code == 0
    assert workspace.mentions(["a glorp"]) == [[]]


def test_its_examples_still_correct_and_can_be_erased(workspace):
    assert workspace.classify([f"{CORRECTED}!"])[0].label == "hate"
    assert workspace.context([CORRECTED])[0].examples[0].text == CORRECTED
    assert workspace.forget(["Don't mind the glorps"]).examples == 1


def test_its_token_still_admits(workspace, released):
    from fastapi.testclient import TestClient

    from connote.web.app import create_app

    token = max((released / "printed.txt").read_text(encoding="utf-8").split(), key=lambda word: word.startswith("cnt"))
    with TestClient(create_app(workspace), base_url="http://localhost") as client:
        assert client.get("/v1/me").status_code == 401
        assert client.get("/v1/me", headers={"Authorization": f"Bearer {token}"}).json()["name"] == "ana"


@pytest.mark.parametrize("name", ["mine", "plain", "fused"])
def test_its_classifiers_answer(workspace, name):
    texts, labels = zip(*posts(groups=["plovians"]), strict=True)
    assert tuple(verdict.label for verdict in workspace.classify(texts, name)) == labels


def test_its_pack_imports(released, cli, tmp_path):
    fresh = Workspace.create(tmp_path / "fresh", empty=True)
    assert cli("import", "pack", released / "gnomes.yaml", "-w", tmp_path / "fresh").code == 0
    assert fresh.lookup("zorbo")[0].meaning == "A slur for a gnome."


@pytest.mark.parametrize("name", ["scan.jsonl", "scan.csv"])
def test_its_scans_make_a_report(released, cli, tmp_path, name):
    run = cli("report", released / name, "-o", tmp_path / "report.html")
    assert run.code == 0, run.err
    assert "Gnomes" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_refit_is_saved_and_announced_once(workspace, caplog):
    for opened in (workspace, Workspace(workspace.store.folder)):
        opened.classify(["Good day"], "mine")
    assert caplog.text.count("refitted") == 1
    assert (workspace.classifiers["mine"].format, workspace.classifiers["mine"].languages) == (3, ["en"])
