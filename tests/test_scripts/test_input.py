"""Input as it really arrives, for the two scripts that read it."""

import codecs
import time
from dataclasses import replace

import pexpect
import pytest
from driver import (
    answer_prompts,
    answers_of,
    command_for,
    dialogue,
    needs_terminal,
    run_on_plain_terminal,
    sample_case,
)
from grader.cases import ROOT, Case, as_lines
from grader.process import PipedRun, python, run_piped
from grader.terminal import TerminalRun, run_on_terminal, spawn

ENDED = b"\nThe input ended before the last score.\n"
UNREADABLE = b"\nThe input cannot be read. Please save it as UTF-8.\n"

# What Python would use for a pipe, if the script did not choose.
on_each_system = pytest.mark.parametrize(
    "system_encoding",
    [
        "utf-8",
        "utf-8:surrogateescape",  # Under C.UTF-8, or in UTF-8 mode.
        "cp1252:surrogateescape",  # On Windows, in western Europe
        "cp932:surrogateescape",  # and in Japan.
        "ascii",
    ],
)
both_scripts = pytest.mark.parametrize("script", ["bowling", "bowling_scores"])


def first_prompts(case, count):
    pieces = dialogue(case.script, answers_of(case))
    return "".join(pieces[:count]).encode()


def run_on_system(system_encoding, command, stdin):
    command = command.with_variables(PYTHONIOENCODING=system_encoding)
    return run_piped(command, stdin)


@both_scripts
@on_each_system
@pytest.mark.parametrize("line_end", [b"\r\n", b"\r"])
def test_untidy_file_reads_as_the_clean_one(script, line_end, system_encoding):
    case = sample_case(script)
    padded = [b" \t" + answer + b"\t " for answer in case.answers]
    stdin = codecs.BOM_UTF8 + line_end.join(padded)  # With no final newline.
    run = run_on_system(system_encoding, command_for(script), stdin)
    assert run == PipedRun(case.stdout(), stderr=b"", status=0)


@on_each_system
@pytest.mark.parametrize("name", ["Nicolà", "李娜"])
def test_name_is_printed_as_typed(name, system_encoding):
    case = sample_case("bowling")
    sample_name, *scores = case.answers
    stdin = as_lines([name.encode(), *scores])
    run = run_on_system(system_encoding, command_for("bowling"), stdin)
    stdout = case.stdout().replace(sample_name, name.encode())
    assert run == PipedRun(stdout, stderr=b"", status=0)


@both_scripts
@on_each_system
@pytest.mark.parametrize("saved_as", ["latin-1", "utf-16"])
def test_unreadable_file_gets_one_line(script, saved_as, system_encoding):
    stdin = "Zoë\r\n100\r\n100\r\n101\r\n".encode(saved_as)
    run = run_on_system(system_encoding, command_for(script), stdin)
    assert run.stderr == UNREADABLE
    assert run.status == 1


# Backspace leaves this of an é, where a terminal erases a byte at a time.
HALF_A_LETTER = b"\xc3"


@needs_terminal
@pytest.mark.parametrize(
    "answers_before",
    [pytest.param(2, id="at a score"), pytest.param(6, id="at yes or no")],
)
def test_half_a_letter_is_refused_as_any_slip_is(answers_before):
    def run_with(slip):
        case = sample_case("bowling_scores")
        spoilt_answer = slip + case.answers[answers_before]
        case.answers.insert(answers_before, spoilt_answer)
        return run_on_plain_terminal(case)

    screen = run_with(b"@").screen.replace(b"@", HALF_A_LETTER)
    assert run_with(HALF_A_LETTER) == TerminalRun(screen, status=0)


@needs_terminal
def test_half_a_letter_in_a_score_is_the_crash_of_the_handout():
    with spawn(command_for("bowling")) as child:
        answer_prompts(child, sample_case("bowling"), count=1)
        child.sendline(HALF_A_LETTER + b"162")
        child.expect(pexpect.EOF)
    assert b"ValueError: invalid literal for int()" in child.before
    assert child.exitstatus == 1


@needs_terminal
@pytest.mark.parametrize("shell_line", ['"$@"', '"$@" | cat'])
def test_name_from_a_latin_1_terminal_is_printed_as_typed(shell_line):
    case = sample_case("bowling")
    name = "Zoë".encode("latin-1")
    screen = case.screen().replace(case.answers[0], name)
    case.answers[0] = name
    command = command_for("bowling")
    words = ["sh", "-c", shell_line, "sh", *command.words]
    run = run_on_plain_terminal(case, replace(command, words=words))
    assert run == TerminalRun(screen, status=0)


def after_graders_code(code, script):
    """Return a command that runs a grader's code, and then a script."""
    run_it = "runpy.run_path(sys.argv[1], run_name='__main__')"
    source = f"import io, runpy, sys\n{code}\n{run_it}"
    return python("-c", source, ROOT / f"{script}.py")


@both_scripts
def test_input_that_a_grader_has_read_from_is_left_alone(script):
    case = sample_case(script)
    stdin = as_lines([b"the grader's own line", *case.answers])
    run = run_piped(after_graders_code("input()", script), stdin)
    assert run == PipedRun(case.stdout(), stderr=b"", status=0)


@both_scripts
def test_streams_that_a_grader_has_replaced_are_left_alone(script):
    code = (
        "sys.stdin = io.TextIOWrapper(sys.stdin.buffer, 'utf-16')\n"
        "sys.stdout = io.TextIOWrapper(sys.stdout.buffer, 'cp037', None, '')"
    )
    case = sample_case(script)
    stdin = as_lines(case.answers).decode().encode("utf-16")
    run = run_piped(after_graders_code(code, script), stdin)
    assert run.stdout.decode("cp037") == case.stdout().decode()


@both_scripts
def test_input_ends_before_the_last_score(script):
    case = sample_case(script)
    run = run_piped(command_for(script), as_lines(case.answers[:2]))
    assert run == PipedRun(first_prompts(case, 3), stderr=ENDED, status=1)


@pytest.mark.parametrize("name", ["one_bowler", "choice_asks_again"])
def test_input_ends_at_either_yes_or_no_prompt(name):
    case = Case("bowling_scores", name)
    *answers, _final_no = case.answers
    run = run_piped(command_for("bowling_scores"), as_lines(answers))
    # The prompt's line is ended, and then all goes on as after "N".
    *prompts, ending = dialogue("bowling_scores", answers_of(case))
    stdout = "".join([*prompts, "\n", ending]).encode()
    assert run == PipedRun(stdout, stderr=b"", status=0)


@needs_terminal
def test_ctrl_d_message_starts_on_a_fresh_line():
    run = run_on_terminal(command_for("bowling"), answers=[])
    assert run.screen == first_prompts(sample_case("bowling"), 1) + ENDED
    assert run.status == 1


@needs_terminal
@pytest.mark.parametrize(
    "script, answers_before",
    [
        pytest.param("bowling", 0, id="at the name"),
        pytest.param("bowling_scores", 0, id="at a score"),
        pytest.param("bowling_scores", 6, id="at yes or no"),
    ],
)
def test_ctrl_c_ends_with_a_newline(script, answers_before):
    with spawn(command_for(script)) as child:
        answer_prompts(child, sample_case(script), count=answers_before)
        time.sleep(0.2)  # Python can lose a Ctrl-C sent with the prompt.
        child.sendintr()
        child.expect(pexpect.EOF)
    assert child.before == b"^C\r\n"
    assert child.exitstatus == 130
