"""What the bundle's executable runs. It stands in for Python when the game starts a second process."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()
    if sys.argv[1:3] == ["-m", "tetris.ui.music.worker"]:
        from tetris.ui.music import worker

        del sys.argv[1:3]
        worker.main()
    else:
        from tetris.__main__ import main

        sys.exit(main())
