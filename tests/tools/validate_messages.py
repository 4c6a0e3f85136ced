"""Holds each line of a file against the protocol's JSON Schema, and prints those that fail it."""

import json
import sys
from pathlib import Path

from jsonschema import Draft202012Validator

schema = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
Draft202012Validator.check_schema(schema)
validator = Draft202012Validator(schema)
for line in Path(sys.argv[2]).read_text(encoding="utf-8").split("\n"):
    if line and not validator.is_valid(json.loads(line)):
        print(line)
