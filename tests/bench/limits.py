"""Times the refusal of files that are as large as can be read, and past another limit."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

LARGEST = 250 << 20
CAP = 2 << 30
SCENE = "<peoplekit><scene id='s'>"
TABLE = "informant,person,affinity,dominance\n"

CASES: list[tuple[str, str, str, Callable[[int], str]]] = [
    ("Persons", "m.xml", "<peoplekit>", lambda n: f"<person id='p{n}'/>"),
    ("Individuals", "m.xml", SCENE, lambda n: f"<individual id='i{n}'/>"),
    ("Other things", "m.xml", SCENE, lambda _: "<prop at='0 0'/>"),
    ("Elements", "m.xml", "<peoplekit>", lambda _: "<a/>" * 16),
    ("Nesting", "m.xml", "<peoplekit>", lambda _: "<a>" * 16),
    ("Informants", "t.csv", TABLE, lambda n: f"i{n},farmer,0,0\n"),
    ("Persons in a table", "t.csv", TABLE, lambda n: f"i,p{n},0,0\n"),
]


def write(path: Path, start: str, item: Callable[[int], str]) -> None:
    with path.open("w", encoding="ascii") as file:
        size, count = file.write(start), 0
        while size < LARGEST:
            size += file.write("".join(map(item, range(count, count + 10_000))))
            count += 10_000


def main() -> None:
    for title, name, start, item in CASES:
        with tempfile.TemporaryDirectory() as folder:
            write(Path(folder, name), start, item)
            began = time.monotonic()
            child = subprocess.Popen(
                [Path(sys.argv[1]).resolve(), "show" if name == "m.xml" else "aggregate", name],
                cwd=folder,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (CAP, CAP)),
            )
            _, status, usage = os.wait4(child.pid, 0)
            seconds, code = time.monotonic() - began, os.waitstatus_to_exitcode(status)
            print(f"{title}: exit {code} in {seconds:.1f} s and {usage.ru_maxrss >> 10} MB", flush=True)


if __name__ == "__main__":
    main()
