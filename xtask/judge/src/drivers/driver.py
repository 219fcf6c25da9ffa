"""Runs one Python program on case after case. It compiles the file once, and forks for each case.

The protocol is described in process/unix/server.rs.
"""
import atexit
import os
import sys

# Importing these once, here, saves the time of importing them in every case.
COMMON_MODULES = """array bisect collections copy dataclasses decimal enum fractions functools heapq
    io itertools math operator pprint queue random re string threading time typing""".split()


def run(code, module):
    """Does what the interpreter does with a script, and returns the exit code."""
    exit_code = 0
    try:
        exec(code, vars(module))
    except SystemExit as stop:
        is_success = stop.code is None or (isinstance(stop.code, int) and stop.code == 0)
        exit_code = 0 if is_success else 1
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__):
        if not getattr(stream, "closed", False):
            stream.flush()
    # This closes the files that the program has left open.
    vars(module).clear()
    return exit_code


def serve(path, requests, replies):
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    for name in set(code.co_names).intersection(COMMON_MODULES):
        __import__(name)
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = path
    sys.argv = [path]

    os.write(replies, b"\0")
    while os.read(requests, 1):
        child = os.fork()
        if child == 0:
            exit_code = 1
            try:
                exit_code = run(code, module)
            finally:
                os._exit(exit_code)
        _, status = os.waitpid(child, 0)
        os.write(replies, b"\0" if status == 0 else b"\1")


serve(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
