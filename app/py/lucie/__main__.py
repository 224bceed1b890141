"""`python -m lucie` is the same as `lucie`."""

import sys

from lucie.cli import main

if __name__ == "__main__":
    sys.exit(main())
