"""The option --csv."""

import codecs
import errno
import os
import shutil
from pathlib import Path
from unittest.mock import Mock

import grade
import pytest
from helpers import RIGHT, needs_posix, report_of, rows_in


def test_csv_has_each_cases_verdict(
    classroom, write_script, make_case, low_output_limit, capsys
):
    make_case({".in": b"5\n", ".results": b"50\n"}, name="second")
    write_script("input('Game: '); print('Score: 40')", "Zoë, late.py")
    write_script("while True: print('?' * 9999)", "b.py")
    write_script("", "c.zip")
    arguments = ["bowling.py", "Zoë, late.py", "b.py", "c.zip"]
    report = report_of([*arguments, "--csv", "Out.CSV"], capsys)
    assert report == report_of(arguments, capsys)
    assert Path("Out.CSV").read_bytes().startswith(codecs.BOM_UTF8)
    reason = 'second: expected 50; printed "Score: 40"'
    assert rows_in("Out.CSV") == [
        ["file", "verdict", "reason", "made", "second"],
        ["Zoë, late.py", "numbers", reason, "match", "numbers"],
        ["b.py", "hung", "made: passed the output limit", "hung", ""],
        ["c.zip", "skipped", "unzip it first", "", ""],
    ]


GRADE_TO_SHEET = ["bowling.py", "bowling.py", "--csv", "grades.csv"]


def test_earlier_sheet_is_kept_under_the_first_free_number(classroom, capsys):
    grade.main(GRADE_TO_SHEET)
    fresh = Path("grades.csv").read_bytes()
    Path("grades.2.csv").write_bytes(b"last term")
    for copy in ["grades.1.csv", "grades.3.csv"]:
        marked = fresh + f"marks for {copy}".encode()
        Path("grades.csv").write_bytes(marked)
        assert grade.main(GRADE_TO_SHEET) == 0
        news = f"grade.py: the earlier grades.csv is kept as {copy}\n"
        assert capsys.readouterr().err == news
        assert Path(copy).read_bytes() == marked
        assert Path("grades.csv").read_bytes() == fresh
    assert Path("grades.2.csv").read_bytes() == b"last term"


def test_empty_sheet_is_not_copied(classroom, capsys):
    Path("grades.csv").touch()
    report_of(GRADE_TO_SHEET, capsys)
    assert list(Path().glob("*.csv")) == [Path("grades.csv")]


def test_copy_goes_beside_a_sheet_whose_path_has_dots(classroom, write_script):
    sheet = write_script("marks", "fall.2026/lab.3.csv")
    path = os.path.join("..", Path.cwd().name, "fall.2026", "lab.3.csv")
    assert grade.main(["bowling.py", "bowling.py", "--csv", path]) == 0
    assert sheet.with_name("lab.3.1.csv").read_text() == "marks"


@needs_posix
@pytest.mark.parametrize(
    "refused, mode, copys_mode",
    [
        ([], 0o600, 0o600),
        ([], 0o664, 0o664),
        (["utime"], 0o600, 0o600),
        (["utime"], 0o664, 0o664),
        (["chmod"], 0o600, 0o600),
        (["utime", "chmod"], 0o664, 0o600),
    ],
)
def test_copy_takes_the_mode_and_times_that_the_drive_allows(
    refused, mode, copys_mode, classroom, monkeypatch
):
    Path("grades.csv").write_text("marks")
    os.chmod("grades.csv", mode)
    os.utime("grades.csv", (1000, 1000))
    error = PermissionError(errno.EPERM, "Operation not permitted")
    for name in refused:
        monkeypatch.setattr(os, name, Mock(side_effect=error))
    assert grade.main(GRADE_TO_SHEET) == 0
    copy = Path("grades.1.csv")
    assert copy.read_text() == "marks"
    assert copy.stat().st_mode & 0o777 == copys_mode
    assert (copy.stat().st_mtime == 1000) == ("utime" not in refused)


def test_sheet_that_cannot_be_copied_stays(classroom, monkeypatch, capsys):
    def fill_the_disk(original, copy):
        Path(copy).write_text("ma")
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr(shutil, "copyfile", fill_the_disk)
    Path("grades.csv").write_text("marks")
    assert grade.main(GRADE_TO_SHEET) == 2
    assert capsys.readouterr() == (
        "",
        "grade.py: cannot keep grades.csv as grades.1.csv: No space left\n",
    )
    assert Path("grades.csv").read_text() == "marks"
    assert not Path("grades.1.csv").exists()


def test_csv_cell_is_never_a_formula(classroom, write_script):
    names = ["+1.py", "-1.py", "=1+1.py", "@a.py"]
    for name in names:
        write_script(RIGHT, name)
    grade.main(["bowling.py", ".", "--csv", "out.csv"])
    files = [row[0] for row in rows_in("out.csv")]
    assert files[1:5] == ["'+1.py", "'-1.py", "'=1+1.py", "'@a.py"]


def test_every_cell_is_quoted(classroom, write_script):
    write_script(RIGHT, "a.py")
    write_script(RIGHT, "x;=1+1.py")
    write_script("print(41)", "z.py")
    grade.main(["bowling.py", "a.py", "x;=1+1.py", "z.py", "--csv", "out.csv"])
    assert Path("out.csv").read_text("utf-8-sig").splitlines() == [
        '"file","verdict","reason","made"',
        '"a.py","match","","match"',
        '"x;=1+1.py","match","","match"',
        '"z.py","numbers","made: expected 40; left 1 answer unread","numbers"',
    ]


@needs_posix
def test_csv_is_opened_once_and_grows_as_it_goes(classroom, write_script):
    # A second opening by name would miss a file that has been moved.
    moves_it = f"""
        import os
        os.chdir({os.getcwd()!r})
        assert os.path.getsize("out.csv") > 0
        os.rename("out.csv", "moved.csv")
    """
    write_script(moves_it, "a.py")
    grade.main(["bowling.py", "a.py", "--csv", "out.csv"])
    assert [row[0] for row in rows_in("moved.csv")] == ["file", "a.py"]
