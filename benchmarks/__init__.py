"""Measurements. Run each as `python -m benchmarks.NAME`; docs/benchmarks.md has the results."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "app" / "py"))
