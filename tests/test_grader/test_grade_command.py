"""The command tests/grade.py."""

import os
import shutil
from pathlib import Path

import grade
import pytest
from helpers import RIGHT, WAIT, needs_posix, report_of, rows_in, run_tool


def test_report_has_a_line_a_file_and_the_totals(
    classroom, write_script, capsys
):
    # The first file is the slowest, so the others are ready out of turn.
    write_script(f"{WAIT}(0.1); {RIGHT}", "class/a.py")
    write_script("print(41)", "class/b.py")
    write_script(f"{RIGHT}; print()", "class/c.py")
    write_script(RIGHT, "class/d.py")
    write_script("", "class/plan.pdf")
    status, lines = report_of(["bowling.py", "class"], capsys)
    assert lines == [
        "Comparing with bowling.py on 1 case.",
        "match    class/a.py",
        "numbers  class/b.py  made: expected 40; left 1 answer unread",
        "spacing  class/c.py  made: only blank lines differ",
        "match    class/d.py",
        "skipped  class/plan.pdf  not a .py file",
        "5 files: 2 match, 1 spacing, 1 numbers, 1 skipped",
    ]
    assert status == 1


@pytest.mark.parametrize(
    "source, expected_status", [(RIGHT, 0), (f"{RIGHT}; print()", 1)]
)
def test_only_a_match_passes_and_skipped_files_do_not_count(
    source, expected_status, classroom, write_script
):
    write_script(source, "class/a.py")
    write_script("", "class/plan.pdf")
    assert grade.main(["bowling.py", "class"]) == expected_status


def test_empty_results_file_requires_no_numbers(
    classroom, make_case, write_script, capsys
):
    make_case({".results": b""})
    write_script("input('Game: '); print('Well played')", "a.py")
    _, lines = report_of(["bowling.py", "a.py"], capsys)
    assert lines[1].startswith("wording  a.py")


def test_diff_goes_under_its_line(classroom, write_script, capsys):
    write_script(f"{RIGHT}; print('Bye')", "a.py")
    write_script(f"{RIGHT}; 1 / 0", "b.py")
    arguments = ["bowling.py", "a.py", "--diff", "b.py", "bowling.py"]
    _, lines = report_of(arguments, capsys)
    report = "\n".join(lines)
    # Each piece spans the end of one file's part, or the start of the next.
    assert (
        'wording  a.py  made: showed "Bye" after the end\n    --- expected\n'
    ) in report
    assert (
        "    +'Bye\\n'\n"
        "crashed  b.py  made: ZeroDivisionError: division by zero; "
        "this case's numbers were right\n"
        "    Traceback (most recent call last):\n"
    ) in report
    assert report.endswith(
        "    ZeroDivisionError: division by zero\n"
        "match    bowling.py  is SOLUTION itself\n"
        "3 files: 1 match, 1 wording, 1 crashed"
    )


def test_only_leaves_out_other_work(classroom, write_script, capsys):
    write_script(RIGHT, "class/bowling_a.py")
    write_script("1 / 0", "class/lab1.py")
    status, lines = report_of(["bowling.py", "class", "--only", "b*"], capsys)
    assert lines[1:3] == [
        "match    class/bowling_a.py",
        "skipped  class/lab1.py  no .py file fits b*",
    ]
    assert status == 0


def test_second_only_adds_to_the_first(classroom, write_script, capsys):
    for name in ["bowling_a.py", "hw3.py", "lab1.py"]:
        write_script(RIGHT, f"class/{name}")
    arguments = ["bowling.py", "--only", "b*", "class", "--only", "hw*"]
    _, lines = report_of(arguments, capsys)
    assert lines[1:4] == [
        "match    class/bowling_a.py",
        "match    class/hw3.py",
        "skipped  class/lab1.py  no .py file fits b* or hw*",
    ]


@pytest.mark.parametrize("unseen", ["\u3000", "\xa0", "\u200c"], ids=ascii)
def test_name_stays_as_it_is_and_output_is_spelt_out(
    unseen, classroom, write_script, capsys
):
    file = os.path.join(f"山田{unseen}太郎", "a.py")
    write_script(f"{RIGHT}; print('Bye{unseen}now')", file)
    _, lines = report_of(["bowling.py", file, "--csv", "out.csv"], capsys)
    spelt_out = ascii(unseen).strip("'")
    reason = f'made: showed "Bye{spelt_out}now" after the end'
    assert lines[1] == f"wording  {file}  {reason}"
    assert rows_in("out.csv")[1][:3] == [file, "wording", reason]


@needs_posix
def test_bad_files_get_their_lines(classroom, write_script, capsys):
    write_script(RIGHT, "class/z\x1b[2J\n.py")
    Path("class/binary.py").write_bytes(b"\x89PNG\r\n\x1a\n\0\0")
    os.symlink("gone.py", "class/link.py")
    _, lines = report_of(["bowling.py", "class", "--csv", "out.csv"], capsys)
    assert rows_in("out.csv")[-1][0] == r"class/z\x1b[2J\n.py"
    assert lines[1].startswith("crashed  class/binary.py  made: SyntaxError: ")
    assert lines[2:] == [
        "crashed  class/link.py  cannot be read: No such file or directory",
        r"match    class/z\x1b[2J\n.py",
        "3 files: 1 match, 2 crashed",
    ]


@pytest.mark.parametrize(
    "arguments, message",
    [
        (["bowling.py", "a.py", "gone"], "no such file or folder: gone"),
        (["bowling.py", "a.py", ""], "a PATH is empty"),
        (["bowling.py", "empty"], "the folder holds no file: empty"),
        (
            ["bowling.py", "a.zip"],
            "no .py file to grade in a.zip; a.zip: unzip it first",
        ),
        (["bowling.py", "papers", "--only", "*.pdf"], "no .py file to grade"),
        (
            ["bowling.py", "a.py", "--csv", "a.py"],
            "the FILE of --csv must",
        ),
        (["bowling.py", "a.py", "--csv", ""], "the FILE of --csv must"),
        (["bowling.py", "a.py", "--csv", "gone/a.csv"], "cannot write gone/"),
        (["bowling.py", "papers"], "no .py file to grade in papers"),
        (["gone/bowling.py", "a.py"], "no such file: gone"),
        (["a.py", "a.py"], "SOLUTION must have one of the names bowling.py, "),
    ],
)
def test_nothing_is_graded_or_overwritten_after_an_error(
    arguments, message, classroom, write_script, capsys
):
    write_script(RIGHT, "a.py")
    write_script("", "papers/plan.pdf")
    write_script("", "a.zip")
    write_script("last week's", "old.csv")
    os.mkdir("empty")
    assert grade.main(["--csv", "old.csv", *arguments]) == 2
    assert Path("old.csv").read_text() == "last week's"
    assert not Path("old.1.csv").exists()
    assert Path("a.py").read_text() == RIGHT
    captured = capsys.readouterr()
    assert captured.out == ""
    [line] = captured.err.splitlines()
    assert line.startswith(f"grade.py: {message}")


def test_unusable_case_is_one_line_too(classroom, capsys):
    Path("transcripts/bowling/made.results").write_text("forty")
    assert grade.main(["bowling.py", "bowling.py"]) == 2
    assert capsys.readouterr().err.endswith("'forty' is not a number\n")


@needs_posix
def test_file_that_kills_itself_stops_no_other(
    classroom, write_script, capsys
):
    write_script("import os; os.killpg(0, 9)", "a.py")
    write_script(RIGHT, "b.py")
    _, lines = report_of(["bowling.py", "a.py", "b.py"], capsys)
    assert lines[1] == "crashed  a.py  made: exited with status 137"
    assert lines[2] == "match    b.py"


def test_runs_on_bare_python_in_an_awkward_folder(checkout):
    shutil.copy(checkout / "bowling.py", checkout / "a.py")
    # -S keeps installed packages, pytest and pexpect too, out of reach.
    words = ["-S", "tests/grade.py", "bowling.py", "a.py"]
    run = run_tool(*words, folder=checkout)
    assert run.stdout.splitlines() == [
        "Comparing with bowling.py on 1 case.",
        "match    a.py",
        "1 file: 1 match",
    ]
    assert run.returncode == 0


@pytest.mark.parametrize(
    "argument, line",
    [
        ("山田.py", "match    山田.py"),
        ("Zoë.py", "grade.py: no such file or folder: Zoë.py"),
        pytest.param(
            "--\udcff",
            r"grade.py: error: unrecognized arguments: --\udcff",
            marks=needs_posix,
        ),
    ],
    ids=["report", "error", "stray byte"],
)
def test_piped_text_is_utf_8(argument, line, checkout):
    shutil.copy(checkout / "bowling.py", checkout / "山田.py")
    words = ["tests/grade.py", "bowling.py", "bowling.py", argument]
    # This is the encoding that Windows would give a pipe.
    run = run_tool(*words, folder=checkout, PYTHONIOENCODING="cp1252")
    assert line in run.stdout.splitlines()
