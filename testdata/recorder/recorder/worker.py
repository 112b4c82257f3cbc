"""Keeps the kernels in a forked process, so that a crash or a hang costs one case."""

import multiprocessing
import os
import resource
import signal
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from .kernel import Job, Kernels, Outcome

_CPU_SECONDS = 3
_WALL_SECONDS = 30  # for a deadlock, which uses no CPU
_MEMORY_BYTES = 4 << 30


def _serve(kernels: Kernels, pipe: Connection, parent_end: Connection) -> None:
    parent_end.close()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_BYTES, _MEMORY_BYTES))
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    while True:
        job = pipe.recv()
        signal.setitimer(signal.ITIMER_PROF, _CPU_SECONDS)
        pipe.send(kernels.run(job))


class Worker:
    def __init__(self) -> None:
        self._kernels = Kernels()
        self._child: tuple[BaseProcess, Connection] | None = None

    def run(self, job: Job) -> Outcome:
        was_used = self._child is not None
        outcome = self._attempt(job)
        # An earlier case may have corrupted the heap.
        return self._attempt(job) if was_used and outcome.kind == "crashed" else outcome

    def stop(self) -> None:
        """Ends the process. The next job starts a clean one."""
        if self._child:
            process, pipe = self._child
            process.kill()
            process.join()
            pipe.close()
            self._child = None

    def _attempt(self, job: Job) -> Outcome:
        if self._child is None:
            ours, theirs = multiprocessing.Pipe()
            fork = multiprocessing.get_context("fork")
            process = fork.Process(target=_serve, args=(self._kernels, theirs, ours), daemon=True)
            process.start()
            theirs.close()
            self._child = process, ours
        pipe = self._child[1]
        try:
            pipe.send(job)
            if pipe.poll(_WALL_SECONDS):
                outcome: Outcome = pipe.recv()
                return outcome
        except (EOFError, OSError):
            pass
        self.stop()
        return Outcome("crashed", "the kernel crashed, hung or read past the end of an operand")
