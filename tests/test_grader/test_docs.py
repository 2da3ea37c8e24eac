"""The sample reports in the two READMEs are real."""

import re
import shlex

import grade
import pytest
from grader.cases import ROOT

# In a console block: the command's arguments, then its report.
SAMPLE_REPORT = re.compile(
    r"^\$ python tests/grade\.py (?P<arguments>[^\n]*)\n(?P<report>.*?)^```",
    re.DOTALL | re.MULTILINE,
)


@pytest.mark.parametrize("doc", ["README.md", "tests/README.md"])
def test_sample_reports(doc, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    text = (ROOT / doc).read_text(encoding="utf-8-sig")
    samples = list(SAMPLE_REPORT.finditer(text))
    assert samples
    for sample in samples:
        grade.main(shlex.split(sample["arguments"]))
        # Windows shows a path with backslashes.
        report = capsys.readouterr().out.replace("\\", "/")
        assert report == sample["report"].replace("\\", "/")
