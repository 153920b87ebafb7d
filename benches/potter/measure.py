"""Runs the command in the arguments, and prints its exit code, seconds and peak memory as JSON."""

import json
import resource
import subprocess
import sys
import time

# macOS counts the peak in bytes, and Linux in kibibytes.
BYTES_IN_A_UNIT = 1 if sys.platform == "darwin" else 1024


def main() -> None:
    started = time.perf_counter()
    ran = subprocess.run(sys.argv[1:], check=False, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    seconds = time.perf_counter() - started
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * BYTES_IN_A_UNIT
    print(json.dumps({"exit_code": ran.returncode, "seconds": seconds, "megabytes": peak / 1e6}))


if __name__ == "__main__":
    main()
