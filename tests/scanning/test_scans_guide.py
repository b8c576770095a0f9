import re
import shlex
import shutil
from pathlib import Path

from connote.analysis.scan_files import read_scan

ROOT = Path(__file__).parents[2]


def test_the_guides_first_examples_run(cli, tmp_path, monkeypatch):
    guide = (ROOT / "docs" / "scans.md").read_text(encoding="utf-8")
    commands, program = re.findall(r"```\w+\n(.*?)```", guide, re.DOTALL)[:2]
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    for line in commands.splitlines():
        run = cli(*shlex.split(line, comments=True)[1:])
        assert run.code == 0, line + run.err
    exec(program, {})
    assert [row.label for row in read_scan("labelled.xlsx")] == ["hate"] * 3
