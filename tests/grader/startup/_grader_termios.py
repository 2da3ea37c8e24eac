"""Have the calls that set a terminal up succeed, and change nothing."""

import termios


class Settings:
    """A terminal's settings, which never change."""

    def get(self, descriptor: object) -> list[object]:
        """Return them in the shape that tty expects."""
        modes = [0, 0, 0, termios.ECHO | termios.ICANON]
        speeds = [termios.B38400, termios.B38400]
        special_keys = [b"\0"] * termios.NCCS
        return [*modes, *speeds, special_keys]

    def keep(self, descriptor: object, *request: object) -> None:
        """Do nothing."""


settings = Settings()
termios.tcgetattr = settings.get
termios.tcsetattr = settings.keep
termios.tcflush = settings.keep
termios.tcdrain = settings.keep
