"""Keep a script from using up the machine's memory or disk."""

import sys

# This counts memory that is reserved but never used. Only Linux enforces it.
MAX_MEMORY_BYTES = 512 * 1024 * 1024
# This stops a flood of output from filling the disk if the grader is killed.
MAX_FILE_BYTES = 100_000_000


def set_limit(name: str, max_bytes: int) -> None:
    """Limit one resource of this process, where the system can do that."""
    if sys.platform != "win32":
        import resource

        try:
            resource.setrlimit(getattr(resource, name), (max_bytes, max_bytes))
        except (ValueError, OSError):
            pass  # The system refuses, or has a lower limit already.


def limit_memory() -> None:
    """Have a script that wants too much memory get a MemoryError."""
    set_limit("RLIMIT_AS", MAX_MEMORY_BYTES)


def limit_files() -> None:
    """Have a script that writes too large a file get an OSError."""
    set_limit("RLIMIT_FSIZE", MAX_FILE_BYTES)
