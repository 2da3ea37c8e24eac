"""The READMEs' sample reports are real."""

import re
import shlex

import grade
import pytest
from grader.cases import ROOT
from helpers import SUBMISSIONS, grade_on

MANUAL = (ROOT / "tests" / "README.md").read_text(encoding="utf-8-sig")

# In a console block: the command's arguments, then its report.
SAMPLE_REPORT = re.compile(
    r"^\$ python tests/grade\.py (?P<arguments>[^\n]*)\n(?P<report>.*?)^```",
    re.DOTALL | re.MULTILINE,
)

# An example's line of a report, indented, with "..." for what is left out.
SHORTENED_LINE = re.compile(
    r"^    (?P<verdict>\w+)  (?P<file>\w+\.py)  "
    r"(?P<reason>(?P<case>[\w/]+): .*)",
    re.MULTILINE,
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


def test_shortened_lines():
    lines = list(SHORTENED_LINE.finditer(MANUAL))
    assert lines
    for line in lines:
        [example] = SUBMISSIONS.glob(f"*/*/{line['file']}")
        script = example.parent.parent.name
        result = grade_on(line["case"], example, ROOT / f"{script}.py")
        assert result.verdict.label == line["verdict"]
        pieces = [re.escape(piece) for piece in line["reason"].split("...")]
        assert re.fullmatch(".*".join(pieces), result.reason)
