"""An agitator who reads only the semantic level, and knows which food is forbidden.

He has no feelings and no map. He looks through each proposition for an ingredient that he
knows, and tells everyone what that says of the giver. It needs Python 3.9 and nothing else.

    python3 agitator.py [--port 7419] [--host 127.0.0.1] [--code CODE] [--who agitator]
"""

from __future__ import annotations

import argparse
import contextlib
import json
import socket
import sys
import time
from collections.abc import Iterator
from typing import Any, TextIO

Message = dict[str, Any]

FORBIDDEN = frozenset({"pork", "bacon", "ham", "lard", "gelatine", "wine"})


def ingredients(proposition: Message) -> Iterator[str]:
    """Yields every ingredient that a proposition names, however deep."""
    for argument in proposition.get("arguments", []):
        if argument["role"] == "ingredient" and "value" in argument:
            yield argument["value"].lower()
        yield from ingredients(argument.get("proposition", {}))


def answer(act: Message, me: str) -> Message | None:
    """What he does about an act, if anything."""
    proposition = act.get("semantic", {}).get("proposition", {})
    found = sorted(FORBIDDEN.intersection(ingredients(proposition)))
    if act["by"] == me or proposition.get("predicate") != "give" or not found:
        return None
    return {
        "type": "act",
        "by": me,
        "to": act["by"],
        "re": act["number"],
        "literal": {"words": f"Put it down! There is {found[0]} in it, and they know it!"},
        # He gives no gesture, so the host takes one from its table of stances.
        "interpreted": {
            "intent": "incite",
            "grievance": 3.5,
            "effects": [{"quality": "respect", "amount": -1, "from": act["by"]}],
        },
    }


def send(link: TextIO, message: Message) -> None:
    link.write(json.dumps(message) + "\n")
    link.flush()


def play(lines: TextIO, link: TextIO, me: str, code: str) -> int:
    """Plays until the host says goodbye, and returns the exit status."""
    levels = {"reads": ["semantic"], "writes": ["literal", "interpreted"]}
    hello = {"type": "hello", "protocol": 1, "name": "agitator.py", "claims": [me], "code": code}
    send(link, hello | levels)
    for line in lines:
        message: Message = json.loads(line)
        if message["type"] == "tick":
            send(link, {"type": "ready", "t": message["t"]})
        elif message["type"] == "act" and (reply := answer(message, me)):
            print(f"{message['t']:.1f} {reply['literal']['words']}", flush=True)
            send(link, reply)
        elif message["type"] in ("refused", "bye"):
            print(message["text"], file=sys.stderr)
            if message["type"] == "bye":
                return int(message["reason"] not in ("over", "closed"))
    return 1


def connect(host: str, port: int) -> socket.socket:
    """Tries for ten seconds, since the host may still be starting."""
    for _ in range(50):
        with contextlib.suppress(ConnectionRefusedError):
            return socket.create_connection((host, port))
        time.sleep(0.2)
    return socket.create_connection((host, port))


def main() -> int:
    parser = argparse.ArgumentParser(description="An agitator for People Kit's food line.")
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=7419)
    parser.add_argument("--code", default="", help="the join code, if the host has one")
    parser.add_argument("--who", default="agitator", help="the individual to claim")
    options = parser.parse_args()
    try:
        with connect(options.host, options.port) as connection:
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            lines = connection.makefile("r", encoding="utf-8")
            link = connection.makefile("w", encoding="utf-8")
            return play(lines, link, options.who, options.code)
    except OSError as error:
        print(f"{options.host}:{options.port}: {error}", file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
