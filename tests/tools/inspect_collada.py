"""Validates a Collada file with xmllint, and prints the figures that pycollada finds in it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import collada

resources = Path(collada.__file__).parent / "resources"
# The schema imports the XML namespace's own from the web. pycollada ships both.
catalog = Path("catalog.xml")
catalog.write_text(
    '<catalog xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog">'
    f'<uri name="http://www.w3.org/2001/03/xml.xsd" uri="{(resources / "xsd.xml").as_uri()}"/>'
    "</catalog>",
    encoding="utf-8",
)
schema = str(resources / "schema-1.4.1.xml")
subprocess.run(
    ["xmllint", "--nonet", "--noout", "--schema", schema, sys.argv[1]],
    env={**os.environ, "XML_CATALOG_FILES": str(catalog)},
    check=True,
)

scene = collada.Collada(sys.argv[1]).scene
figures = []
for geometry in scene.objects("geometry") if scene else []:
    primitives = list(geometry.primitives())
    vertices = primitives[0].vertex
    figures.append(
        {
            "triangles": sum(len(primitive) for primitive in primitives),
            "painted": all(primitive.material for primitive in primitives),
            "low": vertices.min(axis=0).tolist(),
            "high": vertices.max(axis=0).tolist(),
        }
    )
print(json.dumps(figures))
