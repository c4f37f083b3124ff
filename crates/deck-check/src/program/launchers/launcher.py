"""Runs a Python program again and again in one process, each time as if it had just started.

After each run it prints a marker, and then 0 if the run ended well or 1 if it failed.
"""

import io
import os
import sys
import threading
import time
import types

END_OF_RUN = os.environ["DECK_END_OF_RUN"].encode()
PATH = os.path.abspath(sys.argv[1])
FOLDER = os.path.dirname(PATH)
# Files that runs leave open add up, and some systems allow a process only 256.
MOST_OPEN_FILES = 200

true_time = time.time
true_system = os.system
# Seconds to add to the true time.
clock_offset = 0.0


def told_time() -> float:
    """Takes the place of time.time."""
    return true_time() + clock_offset


def skip_pause(seconds: float) -> None:
    """Takes the place of time.sleep, and only moves the clock on."""
    global clock_offset
    clock_offset += seconds


def system(command: str) -> int:
    """Takes the place of os.system, and spares a process for clearing the screen or waiting."""
    if command.strip().lower() in ("cls", "clear", "pause"):
        return 0
    return true_system(command)


def run_once(code: types.CodeType, answers: bytes) -> bool:
    """Runs the program with new globals, streams and clock, and says whether it ended well."""
    global clock_offset
    clock_offset = int.from_bytes(os.urandom(4), "big")
    module = types.ModuleType("__main__")
    module.__file__ = PATH
    sys.modules["__main__"] = module
    sys.stdin = io.TextIOWrapper(io.BytesIO(answers), encoding="utf-8")
    output = open(1, "w", encoding="utf-8", closefd=False)
    sys.stdout = output

    has_ended_well = True
    try:
        exec(code, vars(module))
    except EOFError:
        # It has reached a prompt that has no answer, and is judged on what it dealt before.
        pass
    except SystemExit as leaving:
        has_ended_well = not leaving.code
    except Exception:
        has_ended_well = False

    # The program may have closed its output, or wrapped it to set an encoding.
    for stream in (output, sys.stdout):
        try:
            stream.flush()
        except ValueError:
            pass
    return has_ended_well


def forget_own_modules(libraries: "set[str]") -> None:
    """Drops the modules in the program's folder, and adds any others to `libraries`."""
    for name in sys.modules.keys() - libraries:
        attributes = vars(sys.modules[name])
        # A package with no __init__.py has only folders, and a built-in module has neither.
        places = [attributes.get("__file__"), *attributes.get("__path__", [])]
        if any(place and place.startswith(FOLDER) for place in places):
            del sys.modules[name]
        else:
            libraries.add(name)


def reset_libraries() -> None:
    """Undoes what a run usually leaves in a library: a seed, or the handlers of a logger."""
    for name in ("random", "numpy.random"):
        if name in sys.modules:
            sys.modules[name].seed()
    if "logging" in sys.modules:
        root = sys.modules["logging"].root
        root.handlers.clear()
        root.manager.loggerDict.clear()


def open_files() -> int:
    """About how many files are open. A new one gets the lowest number that is free."""
    number = os.dup(1)
    os.close(number)
    return number


def main() -> None:
    with open(PATH, "rb") as file:
        code = compile(file.read(), PATH, "exec")
    answers = sys.stdin.buffer.read()
    libraries = set(sys.modules)
    sys.argv = [PATH]
    sys.path[0] = FOLDER
    vars(time).update(time=told_time, sleep=skip_pause)
    vars(os).update(system=system)
    while open_files() < MOST_OPEN_FILES:
        has_ended_well = run_once(code, answers)
        if threading.active_count() > 1:
            # Its threads may have more to print, so this run lasts until the process ends.
            sys.exit(0 if has_ended_well else 1)
        os.write(1, END_OF_RUN + (b"0" if has_ended_well else b"1"))
        forget_own_modules(libraries)
        reset_libraries()


main()
