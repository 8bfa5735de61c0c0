#!/usr/bin/env python3
"""Count the test cases in meson's log, and exit with 1 if any failed.

usage: count-tests.py TESTLOG_JSON MESON_STATUS
"""
import json
import re
import sys
from collections import Counter
from pathlib import Path

CASE = re.compile(r"^(?P<bad>not )?ok\b(?P<rest>.*)", re.MULTILINE)
EXCUSE = re.compile(r"#\s*(SKIP|TODO)", re.IGNORECASE)
VERDICTS = {"OK": "passed", "SKIP": "skipped", "EXPECTEDFAIL": "skipped"}


def count_program(record):
    """A program with no cases counts as one, and one that ends badly has at least one failure."""
    cases = Counter(
        "skipped" if EXCUSE.search(case["rest"]) else "failed" if case["bad"] else "passed"
        for case in CASE.finditer(record.get("stdout") or "")
    )
    verdict = VERDICTS.get(record["result"], "failed")
    if not cases or (verdict == "failed" and not cases["failed"]):
        cases[verdict] += 1
    return cases


def main(log, status):
    lines = log.read_text(encoding="utf-8").split("\n") if log.exists() else []
    total = sum((count_program(json.loads(line)) for line in lines if line), Counter())
    if (status != 0 or not total) and not total["failed"]:
        print("The tests could not be built or run.")
        total["failed"] = 1
    if total["skipped"]:
        print(f"{total['skipped']} skipped")
    print(f"{total['passed']} passed, {total['failed']} failed")
    return 1 if total["failed"] else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), int(sys.argv[2])))
