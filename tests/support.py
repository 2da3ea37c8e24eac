"""Marks for the tests that not every system can run."""

import sys

import pytest

needs_terminal = pytest.mark.skipif(
    sys.platform == "win32", reason="pexpect has no terminal on Windows"
)
needs_posix = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows has other files and processes"
)
needs_linux = pytest.mark.skipif(
    sys.platform != "linux", reason="only Linux is known to have it"
)
