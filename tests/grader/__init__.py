"""Run a script on a case, and judge what it showed.

The two commands in tests/ and pytest's two options share this code.
"""
