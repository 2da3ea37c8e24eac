"""The output limit, and what is kept of a flood."""

import pytest
from grader import process, runner, terminal
from grader.process import READ_MARK
from helpers import needs_posix

LIMIT = 100

# A bare except swallows the end of input too, so this reads for ever.
ASKS_FOR_EVER = """
    while True:
        try:
            int(input({prompt!r}))
        except:
            print({error!r}, end="")
"""


@pytest.fixture
def tiny_limit(monkeypatch):
    monkeypatch.setattr(process, "MAX_OUTPUT_BYTES", LIMIT)


@pytest.fixture
def byte_by_byte(monkeypatch):
    """Have a chunk end at every place where one might end by chance."""
    monkeypatch.setattr(runner, "CHUNK_BYTES", 1)


def test_endless_output_is_cut_off_at_2_mb(run):
    result = run("while True: print('?' * 9999, end='')")
    assert result.limit_passed == "passed the output limit"
    assert len(result.screen) == 2_000_000


def test_flood_that_ends_by_itself_passes_the_limit_too(run, tiny_limit):
    result = run(f"import os; os.write(1, b'?' * {LIMIT + 1}); os._exit(0)")
    assert result.limit_passed == "passed the output limit"


def test_limit_is_allowed_before_each_answer(run, tiny_limit, byte_by_byte):
    result = run(f"while input('?' * {LIMIT}): pass", answers=b"a\n" * 5)
    assert result.status == 0


@pytest.mark.parametrize("chunk_bytes", [1, 7, runner.CHUNK_BYTES])
def test_flood_is_the_same_in_chunks_of_any_size(
    chunk_bytes, run, tiny_limit, monkeypatch
):
    monkeypatch.setattr(runner, "CHUNK_BYTES", chunk_bytes)
    source = ASKS_FOR_EVER.format(prompt="Score: ", error="Numbers only!\n")
    assert run(source, answers=b"143\n").screen.splitlines() == [
        b"Score: 143",
        b"Score: ",  # The last Enter.
        b"Numbers only!",
        b"Score: Numbers only!",
        b"Score: Numbers only!",
    ]


def test_limit_within_a_mark_shows_none_of_it(run, tiny_limit, byte_by_byte):
    for mark_bytes in range(1, len(READ_MARK)):
        prompt = "?" * (LIMIT - mark_bytes)
        screen = run(ASKS_FOR_EVER.format(prompt=prompt, error="")).screen
        # The first prompt takes the last Enter. The second starts the flood.
        assert screen == f"{prompt}\n{prompt}".encode()


def test_limit_within_the_runs_folder_shows_none_of_it(run, tiny_limit):
    banner = "=" * (LIMIT - 10)
    source = f"print({banner!r})\nwhile True: print(__file__)"
    assert run(source).screen == f"{banner}\n".encode()


def test_limit_within_an_address_shows_none_of_it(run, tiny_limit):
    banner = "=" * (LIMIT - len("<function total at 0x7f3c"))
    source = f"def total(): pass\nprint({banner!r}, total, sep='')"
    assert run(source).screen == f"{banner}<function total".encode()


def test_endless_line_below_a_whole_one_is_shown(run, low_output_limit):
    screen = run("print('Welcome')\nwhile True: print('?', end='')").screen
    assert screen.startswith(b"Welcome\n???")
    assert len(screen) <= process.MAX_OUTPUT_BYTES


def test_nothing_after_a_flood_is_kept(run, tiny_limit):
    # With one write, the grader has read past the flood when it sees it.
    output = b"?" * (LIMIT + 1) + READ_MARK + b"Later"
    result = run(f"import os; os.write(1, {output!r})", answers=b"143\n")
    assert result.screen == b"?" * LIMIT
    assert result.reads == 0


@needs_posix
def test_terminal_shows_no_part_of_a_mark(
    write_script, tiny_limit, monkeypatch
):
    monkeypatch.setattr(terminal, "CHUNK_BYTES", 1)
    command = process.python(write_script(f"input('?' * {LIMIT})"))
    assert terminal.run_on_terminal(command).screen == b"?" * LIMIT
