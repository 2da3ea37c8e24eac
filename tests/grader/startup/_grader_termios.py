"""Have the calls that set a terminal up succeed, and change nothing."""

import termios


def tcgetattr(descriptor: object) -> list[object]:
    """Return a terminal's settings, in the shape that tty expects."""
    modes = [0, 0, 0, termios.ECHO | termios.ICANON]
    speeds = [termios.B38400, termios.B38400]
    special_keys = [b"\0"] * termios.NCCS
    return [*modes, *speeds, special_keys]


termios.tcgetattr = tcgetattr
termios.tcsetattr = lambda descriptor, when, settings: None
termios.tcflush = lambda descriptor, queue: None
termios.tcdrain = lambda descriptor: None
