"""Take this machine's folders and addresses out of what a script printed.

The folder of a run has a random name, and an object has a random address. If
those showed, no two gradings would give the same report, and their digits
would count as printed numbers.
"""

import os
import re
from pathlib import Path

# These are the two places where a traceback names a file. The folder stands
# between the two groups.
FRAME = re.compile(rb'^([ |]*File ").*[/\\]([^/\\\n]*", line )', re.MULTILINE)
FAILED_IMPORT = re.compile(
    rb"^(ImportError: cannot import name [^(\n]*\().*[/\\]([^/\\\n]*\))$",
    re.MULTILINE,
)

# As in <function total at 0x7f3c>, or <code object total at 0x7f3c, file ...>.
# The cut of a flood may leave half of one at the very end.
ADDRESS = re.compile(rb" at 0x[0-9a-fA-F]+(?=[>,;:]|\Z)")


def without_addresses(output: bytes) -> bytes:
    """Return output with no address in an object that it shows."""
    return ADDRESS.sub(b"", output)


def without_folders(output: bytes, run_folder: Path) -> bytes:
    """Return output with paths relative to its run, and bare in tracebacks."""
    for folder, relative in [(run_folder, "."), (run_folder.parent, "..")]:
        path = os.fsencode(folder)
        # An error quotes a path of Windows with each backslash doubled.
        for spelling in [path, path.replace(b"\\", b"\\\\")]:
            output = output.replace(spelling, relative.encode())
    output = FRAME.sub(rb"\1\2", output)
    return FAILED_IMPORT.sub(rb"\1\2", output)
