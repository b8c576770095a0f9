import csv
import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest

from connote import Workspace

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists(), target


def test_the_curators_walk_through_runs(cli, workspace, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in "".join(blocks("docs/curating.md", "sh")[1:]).replace("\\\n", "").splitlines():
        run = cli(*shlex.split(line)[1:])
        assert run.code == 0, line + run.err + run.out
        assert "--link" not in line or "links +'derived_from: lawn-riots'" in run.out
    assert run.out == "Dry run, nothing was changed: 4 unchanged.\n"
    assert workspace.lookup("kettle")[0].links == {"derived_from": ("lawn-riots",)}


def test_the_pack_example_imports_and_passes_check(cli, tmp_path):
    (tmp_path / "pack.yaml").write_text(blocks("docs/packs.md", "yaml")[0], encoding="utf-8")
    assert cli("import", "pack", tmp_path / "pack.yaml", "--json").json["added"] == ["gnomes", "kettle"]
    assert cli("check").code == 0


def test_the_python_example_runs(capsys):
    exec(blocks("docs/reference/README.md", "python")[0], {})
    assert "('5kypes', 'skype', 'disguised')" in capsys.readouterr().out


def test_the_readmes_commands_run(cli, tmp_path, monkeypatch, capsys):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    for line in blocks("README.md", "sh")[2].splitlines():
        run = cli(*shlex.split(line, comments=True)[1:])
        assert run.code == 0, line + run.err
    assert Workspace("ours").lookup("z0rblin")[0].name == "zorblin"
    exec(blocks("README.md", "python")[0], {})
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == ["hate", "not_hate"]


def test_the_example_file_gets_the_verdicts_that_a_reader_would_give(starter):
    with (ROOT / "examples" / "posts.csv").open(encoding="utf-8") as file:
        posts = {row["id"]: row["text"] for row in csv.DictReader(file)}
    verdicts = zip(posts, starter.classify(posts.values()), strict=True)
    assert [id_ for id_, verdict in verdicts if verdict.label == "not_hate"] == ["001", "004", "006", "010", "011"]


def test_the_reference_is_current():
    generated = runpy.run_path(str(ROOT / "docs" / "generate_reference.py"))["pages"]()
    stale = [name for name, text in generated.items() if (ROOT / "docs/reference" / name).read_text("utf-8") != text]
    assert not stale, "Run `python docs/generate_reference.py`."


def test_the_service_guides_commands_run(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, things in [("sample", "bus cat"), ("second-sample", "dog"), ("week", "train")]:
        posts = [(thing, hour) for thing in things.split() for hour in range(12)]
        rows = [
            f"The {it} comes at {hour}.,not_hate\nShoot all Muslims on the {it} at {hour}.,hate\n" for it, hour in posts
        ]
        Path(f"{name}.csv").write_text("text,label\n" + "".join(rows), encoding="utf-8")
    for line in "".join(blocks("docs/service.md", "sh")[:3]).splitlines():
        if line.startswith("connote") and not line.startswith("connote serve"):
            run = cli(*shlex.split(line, comments=True)[1:])
            assert run.code == 0, line + run.err
    assert Workspace("team").settings.hate_threshold == 0.8
