"""Prepare a script's process: mark each read, and fix the rolls if asked.

Python runs this file before the script when its folder is on PYTHONPATH.
"""

import io
import os
import sys


class MarkedInput(io.FileIO):
    """A terminal that shows a mark just before each read."""

    # FileIO's own versions would go around readinto().
    read, readall = io.RawIOBase.read, io.RawIOBase.readall

    def readinto(self, buffer):
        os.write(self.fileno(), os.environb[b"TRANSCRIPT_MARK"])
        return super().readinto(buffer)


if "TRANSCRIPT_MARK" in os.environ and os.isatty(0):
    # input() reads through sys.stdin only if that is not descriptor 0.
    terminal = io.BufferedReader(MarkedInput(os.dup(0)))
    sys.stdin = sys.__stdin__ = io.TextIOWrapper(terminal, "utf-8")

if "TRANSCRIPT_SEED" in os.environ:
    import random

    random.seed(int(os.environ["TRANSCRIPT_SEED"]))
