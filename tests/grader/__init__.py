"""Run a script on a case, and judge what it showed.

The two commands in tests/ and pytest's two options share this code. A
submission passes through it in this order:

    roster.py       finds its file, or says why that is skipped
    cases.py        reads the answers and the results of each case
    solution.py     runs SOLUTION, to learn what the submission must show
    workers.py      gives it a thread, and stops everything on a signal
    submission.py   takes it through the steps below, once for each case
      machine.py    checks that this machine is fit to run it
      folders.py    copies it to a folder of its own, with what it needs:
        sources.py      parses its code
        names.py        finds what that names
        listings.py     looks those names up beside it
        classmates.py   leaves out a classmate's math.py, with uses.py
      runner.py     runs it, with the command and the limits of process.py
      startup/      prepares its process from within: the grader imports
                    none of it, but Python loads sitecustomize.py by itself
      floods.py     drops its output past the limit
      scrubbing.py  takes folders and addresses out of its output
      verdicts.py   judges the run, with results.py for the numbers
      reasons.py    says where to look, with screens.py and prompts.py
      any_screen.py does both for the cases with no one right screen
      diffs.py      shows the named case's diff, for --diff
      further.py    adds what else differs in the other cases
    report.py       prints its line, and spreadsheet.py writes its row

Most of these use text.py, to read output as text and to quote it. Grading
uses neither recorder.py, for --record, nor terminal.py.
"""
