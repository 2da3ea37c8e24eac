"""--submission and --record, the part of the tool that needs pytest."""
