"""The README's example runs are the transcripts."""

import re

import pytest
from support import ROOT, assert_same, recorded

README = (ROOT / "README.md").read_bytes()
RUNS = dict(
    re.findall(rb"```console\n\$ python (.*?)\n(.*?)```", README, re.S)
)
CASES = {
    b"bowling.py": "bowling/mike",
    b"bowling_scores.py": "bowling_scores/one_bowler",
    b"first_frame.py --seed 481": "first_frame/strike",
}


def test_example_runs():
    assert RUNS.keys() == CASES.keys()
    for command, case in CASES.items():
        assert_same(RUNS[command], recorded(f"{case}.screen"))


@pytest.mark.parametrize("kind", ["open", "spare", "strike"])
def test_seeds_of_the_handouts_examples(kind):
    args = recorded(f"first_frame/{kind}.args").decode().strip()
    screen = recorded(f"first_frame/{kind}.screen").decode()
    score = re.search(r"Score is: (\d+)", screen)[1]
    assert f"`{args}` ({kind}, {score})".encode() in README
