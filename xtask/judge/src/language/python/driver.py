"""Works on one Python program, in the program's own runtime: driver.py COMMAND FILE."""
import atexit
import builtins
import io
import os
import sys


def load(path):
    with open(path, "rb") as source:
        return compile(source.read(), path, "exec")


def check(path):
    """Fails on a syntax error. Prints each package from outside the standard library that the
    program always imports and that is installed here."""
    import ast
    import importlib.util
    import traceback

    try:
        load(path)
    except (SyntaxError, ValueError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
    names = set()
    with open(path, "rb") as source:
        for statement in ast.parse(source.read()).body:
            if isinstance(statement, ast.Import):
                names.update(alias.name.split(".")[0] for alias in statement.names)
            elif isinstance(statement, ast.ImportFrom) and statement.level == 0:
                names.add(statement.module.split(".")[0])
    for name in sorted(names):
        found = importlib.util.find_spec(name)
        if found and "-packages" in (found.origin or ""):
            print(name)


def run(code):
    """Does what the interpreter does with a script, and tells whether its exit code is 0."""
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = code.co_filename
    sys.argv = [code.co_filename]
    try:
        exec(code, vars(module))
        has_succeeded = True
    except SystemExit as stop:
        has_succeeded = stop.code is None or (isinstance(stop.code, int) and stop.code == 0)
    except Exception:
        has_succeeded = False
    threading = sys.modules.get("threading")
    while threading and threading.active_count() > 1:
        thread = next(it for it in threading.enumerate() if it is not threading.main_thread())
        if thread.daemon:
            # It would live on into the next case.
            os._exit(1)
        thread.join()
    atexit._run_exitfuncs()
    atexit._clear()
    for stream in (sys.stdout, sys.__stdout__):
        if not getattr(stream, "closed", False):
            stream.flush()
    # This closes the files that the program has left open.
    vars(module).clear()
    return has_succeeded


def serve(path):
    """Runs case after case, with new globals and streams. The protocol is in run/server.rs."""
    code = load(path)
    requests = open(os.environ["FOUR_CLASSICS_REQUESTS"], "rb", 0)
    replies = open(os.environ["FOUR_CLASSICS_REPLIES"], "wb", 0)
    # A program may close its standard streams, or change these modules.
    streams = [os.dup(0), os.dup(1)]
    usual = [(vars(module), vars(module).copy()) for module in (sys, builtins)]
    recursion_limit = sys.getrecursionlimit()

    replies.write(b"\0")
    while requests.read(1):
        for number, stream in enumerate(streams):
            os.dup2(stream, number)
        sys.stdin = sys.__stdin__ = io.open(0, encoding="utf-8", closefd=False)
        sys.stdout = sys.__stdout__ = io.open(1, "w", encoding="utf-8", closefd=False)
        has_succeeded = run(code)
        for names, old_names in usual:
            for name in names.keys() - old_names.keys():
                del names[name]
            names.update(old_names)
        sys.setrecursionlimit(recursion_limit)
        replies.write(b"\0" if has_succeeded else b"\1")


globals()[sys.argv[1]](sys.argv[2])
