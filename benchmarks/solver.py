"""The solver beside the plain exhaustive search, natively and in Pyodide in Chromium."""

import argparse

from benchmarks.pyodide import run_in_pyodide
from benchmarks.rounds import report


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--compared", type=int, default=30)
    args = parser.parse_args()
    print("Native\n")
    report(args.rounds, args.compared)

    print("\nPyodide\n")
    call = f"report({args.rounds // 10}, {args.compared // 3})"
    run_in_pyodide(f"from benchmarks.rounds import report; {call}")


if __name__ == "__main__":
    main()
