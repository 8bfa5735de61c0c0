"""Reporting in the Test Anything Protocol, which meson reads."""


def report(suite, cases):
    """Print each case with its list of faults, which is empty if it passed. Return the exit status."""
    print(f"1..{len(cases)}")
    for number, (name, faults) in enumerate(cases.items(), 1):
        for fault in faults:
            print(f"# {fault}")
        print(f"{'not ok' if faults else 'ok'} {number} /{suite}/{name}")
    return 1 if any(cases.values()) else 0
