"""Cut a flood at the output limit, so that its report is always the same.

The grader reads a flood in chunks, which may end anywhere. A stretch is the
output between one answer and the next, which is what the limit counts.
"""

from grader import process
from grader.process import READ_MARK

# An unfinished line that is longer than this may be the flood itself.
SHORT_LINE_BYTES = 1000


def without_unfinished_mark(output: bytes) -> bytes:
    """Return output without the start of a read mark at its very end."""
    for length in range(1, len(READ_MARK)):
        if output.endswith(READ_MARK[:length]):
            return output[:-length]
    return output


def without_unfinished_line(output: bytes) -> bytes:
    """Return output without a short last line that has no end."""
    lines, line_end, unfinished = output.rpartition(b"\n")
    if line_end and len(unfinished) <= SHORT_LINE_BYTES:
        return lines + line_end
    return output


def start_of_flood(stretch: bytes) -> bytes:
    """Return what is kept of a stretch that passed the output limit."""
    start = stretch[: process.MAX_OUTPUT_BYTES]
    # Half a line may end in half a number, which reads as a wrong one, or in
    # a part of the run's random folder, which scrubbing.py would miss.
    return without_unfinished_mark(without_unfinished_line(start))


def cut_at_limit(stretches: list[bytes]) -> bytes:
    """Return the marked output, up to where a stretch passes the limit."""
    kept = []
    for stretch in stretches:
        if len(stretch) > process.MAX_OUTPUT_BYTES:
            kept.append(start_of_flood(stretch))
            break  # How much was read after it is down to chance.
        kept.append(stretch)
    return READ_MARK.join(kept)
