"""The script that the bundle's executable runs."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()  # The same executable is started again for each worker process.
    from tetris.__main__ import main

    sys.exit(main())
