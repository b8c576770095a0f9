"""The builder of docs/extending.md, added in each of the ways that the page shows."""

import re
import tomllib
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs" / "extending.md").read_text(encoding="utf-8")
SECTION = PAGE.partition("## A builder")[2].partition("\n## ")[0]


def block(language):
    return re.search(rf"```{language}\n(.*?)```", SECTION, re.DOTALL)[1]


@pytest.mark.parametrize("builder", ["glossary", "glossary.py:Glossary"])
def test_the_documented_builder_works(cli, workspace, tmp_path, monkeypatch, builder):
    ((group, points),) = tomllib.loads(block("toml"))["project"]["entry-points"].items()
    (installed := tmp_path / "glossary-1.dist-info").mkdir()
    (installed / "METADATA").write_text("Name: glossary\nVersion: 1\n")
    (installed / "entry_points.txt").write_text(f"[{group}]\nglossary = {points['glossary']}\n")
    (tmp_path / "glossary.py").write_text(block("python"))
    (tmp_path / "terms.txt").write_text("zorblin = A code for a gnome.\n\napple = Another.\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)

    assert "no option 'colour'" in cli("import", "using", builder, "terms.txt", "-O", "colour=red").err
    assert "cannot be called 'format'" in cli("import", "using", builder, "terms.txt", "-O", "format=csv").err
    importing = "import", "using", builder, "terms.txt", "-O", "group=Gnomes", "--json"
    assert cli(*importing).json["proposed"] == ["zorblin", "apple", "gnomes"]
    workspace.graph.review(["zorblin", "apple"])

    assert workspace.mentions(["the z0rblins"])[0][0].targets == ("gnomes",)
    assert workspace.graph.get("apple").ambiguity == "high"
    assert cli(*importing).json["number"] is None
    assert len(block("python").splitlines()) <= 20
