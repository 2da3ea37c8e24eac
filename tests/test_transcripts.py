"""Every transcript, byte for byte, on a terminal and through a pipe."""

import io
import shlex

import pytest
from support import (
    ROOT,
    SCRIPTS,
    TRANSCRIPTS,
    assert_same,
    needs_terminal,
    recorded,
    run_piped,
)
from transcript import run_on_terminal

# Any one file names a case, so a transcript that lacks a file fails.
CASES = sorted(
    {
        f"{path.parent.name}/{path.stem}"
        for path in TRANSCRIPTS.glob("*/*")
        if path.suffix in (".in", ".args", ".screen", ".out")
    }
)


def has(name):
    return (TRANSCRIPTS / name).exists()


def command(case):
    """Return a case's script, answers and arguments."""
    script = ROOT / f"{case.split('/')[0]}.py"
    answers = recorded(f"{case}.in") if has(f"{case}.in") else b""
    args = recorded(f"{case}.args") if has(f"{case}.args") else b""
    return script, answers, shlex.split(args.decode())


@pytest.mark.parametrize("script", SCRIPTS)
def test_script_has_transcripts(script):
    assert any(case.startswith(f"{script}/") for case in CASES)


@needs_terminal
@pytest.mark.parametrize("case", CASES)
def test_on_a_terminal(case):
    script, answers, args = command(case)
    screen, status = run_on_terminal(script, io.BytesIO(answers), args)
    assert_same(screen, recorded(f"{case}.screen"))
    assert status == 0


@pytest.mark.parametrize("case", CASES)
def test_through_a_pipe(case):
    reads_input = has(f"{case}.in") or has(f"{case}.out")
    expected = recorded(f"{case}.out" if reads_input else f"{case}.screen")
    stdout, stderr, status = run_piped(*command(case))
    assert_same(stderr, b"")
    assert_same(stdout, expected)
    assert status == 0
