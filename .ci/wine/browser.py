"""Stands in for a browser: it leaves the address that it was given in `opened.txt`."""

import sys
from pathlib import Path

draft = Path("opening.txt")
draft.write_text(sys.argv[1])
draft.rename("opened.txt")
