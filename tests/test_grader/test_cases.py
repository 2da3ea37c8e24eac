"""Reading the files of a case."""

import codecs
from decimal import Decimal

import pytest
from grader.cases import CaseError, case_names

FILES = {
    ".in": b"Ana \n\n7\n",
    ".args": b"--seed 5 'two words'\n",
    ".results": b"7 -1.5\n",
    ".screen": b"Name: Ana \n\n7\n",
    ".out": b"Name: \n",
}


def as_saved_on_unix(content):
    return content


def as_saved_by_notepad(content):
    return codecs.BOM_UTF8 + content.replace(b"\n", b"\r\n")


@pytest.mark.parametrize("as_saved", [as_saved_on_unix, as_saved_by_notepad])
def test_every_file_reads_as_the_clean_one(as_saved, make_case):
    case = make_case({suffix: as_saved(FILES[suffix]) for suffix in FILES})
    assert case.answers == [b"Ana ", b"", b"7"]
    assert case.args == ["--seed", "5", "two words"]
    assert case.results == [Decimal(7), Decimal("-1.5")]
    assert case.screen() == FILES[".screen"]
    assert case.stdout() == FILES[".out"]


def test_case_needs_only_a_screen(make_case):
    case = make_case({".screen": b"Hello\n"})
    assert case.answers == []
    assert case.args == []
    assert case.results is None
    assert case.seed() is None
    assert case.stdout() == b"Hello\n"


def test_case_with_answers_needs_its_out_file(make_case):
    case = make_case({".in": b"a\n", ".screen": b"a\n"})
    with pytest.raises(CaseError, match="made.out: No such file"):
        case.stdout()


@pytest.mark.parametrize("content", [b"", codecs.BOM_UTF8])
def test_empty_transcript_is_an_error(content, make_case):
    case = make_case({".screen": content, ".out": content})
    with pytest.raises(CaseError, match="made.screen is empty"):
        case.screen()
    with pytest.raises(CaseError, match="made.out is empty"):
        case.stdout()


@pytest.mark.parametrize(
    "suffix, content, message",
    [
        (".args", b"'--seed", "made.args: No closing quotation"),
        (".args", b"--seed five", "made.args: .* invalid int value: 'five'"),
        (".args", b"--seed", "made.args: .* expected one argument"),
        (".results", b"144, 44", "made.results: '144,' is not a number"),
    ],
)
def test_unusable_file_is_named(suffix, content, message, make_case):
    with pytest.raises(CaseError, match=message):
        make_case({suffix: content}).seed()


@pytest.mark.parametrize("suffix", FILES)
@pytest.mark.parametrize("saved_as", ["latin-1", "utf-16"])
def test_file_that_is_not_utf_8_is_named(suffix, saved_as, make_case):
    message = f"made{suffix} is not UTF-8. Save it as UTF-8.$"
    with pytest.raises(CaseError, match=message):
        case = make_case({**FILES, suffix: "Zoë\n".encode(saved_as)})
        case.screen()
        case.stdout()


def test_screen_keeps_a_stray_carriage_return(make_case):
    assert make_case({".screen": b"1\r2\r\n"}).screen() == b"1\r2\n"


@pytest.mark.parametrize("args", [b"-h --seed -7", b"--seed=-7 --see 1"])
def test_seed_in_either_form(args, make_case):
    assert make_case({".args": args}).seed() == -7


def test_any_one_file_names_a_case_and_the_ordinary_come_first(make_case):
    make_case({".out": b"?"}, name="zebra")
    make_case({".results": b"1"}, name="aardvark")
    mike = make_case({".in": b"Mike"}, name="mike")
    make_case({".txt": b"Not a case."}, name="notes")
    (mike.file(".in").parent / "._mike.in").write_bytes(b"\0\5\26\7")
    names = ["mike", "aardvark", "zebra"]
    assert case_names("bowling") == names
