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


def new_main(code):
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = code.co_filename
    sys.argv = [code.co_filename]
    return module


def run(code):
    """Does what the interpreter does with a script, and tells whether its exit code is 0."""
    module = new_main(code)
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


def watch(path):
    """Runs one case, and takes the notes that language/watching.rs describes."""
    import _thread
    import threading
    import time

    notes = open(os.environ["FOUR_CLASSICS_NOTES"], "w", 1, encoding="utf-8", errors="replace")

    def look():
        while True:
            time.sleep(0.025)
            # A program that starts a thread does its work there, while the main one waits.
            frames = sys._current_frames()
            for thread in reversed(threading.enumerate()):
                frame = frames.get(thread.ident)
                while frame and frame.f_code.co_filename != path:
                    frame = frame.f_back
                if frame:
                    print("at", frame.f_lineno, file=notes)
                    break

    def on_crash(kind, error, trace):
        note_values(path, trace, notes)
        sys.__excepthook__(kind, error, trace)

    sys.excepthook = on_crash
    threading.excepthook = lambda it: on_crash(it.exc_type, it.exc_value, it.exc_traceback)
    _thread.start_new_thread(look, ())
    code = load(path)
    exec(code, vars(new_main(code)))


def note_values(path, trace, notes):
    """Notes the names on the line that crashed, and on the last few lines that called it."""
    import ast
    import reprlib
    import traceback

    with open(path, "rb") as source:
        nodes = [it for it in ast.walk(ast.parse(source.read())) if isinstance(it, ast.Name)]
    nodes.sort(key=lambda it: it.col_offset)
    values = {}
    for frame, line in reversed(list(traceback.walk_tb(trace))):
        if frame.f_code.co_filename == path and (line in values or len(values) < 3):
            known = {**frame.f_globals, **frame.f_locals}
            for name in (it.id for it in nodes if it.lineno == line and it.id in known):
                if not callable(known[name]) and not isinstance(known[name], type(sys)):
                    values.setdefault(line, {}).setdefault(name, known[name])
    for line, named in values.items():
        for name, value in named.items():
            # The length matters most for an index, and a text that is cut short hides it.
            length = f"(length {len(value)}) " if isinstance(value, (list, tuple, str)) else ""
            print("value", line, name, length + reprlib.repr(value).replace("\n", " "), file=notes)


globals()[sys.argv[1]](sys.argv[2])
