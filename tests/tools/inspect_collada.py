"""Validates a Collada file against its schema and ours, and prints the figures that pycollada finds.

With a time, each is posed as its animations have it then.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import collada
import numpy

C = "{http://www.collada.org/2005/11/COLLADASchema}"


def validate(file: str) -> None:
    resources = Path(collada.__file__).parent / "resources"
    ours = Path(__file__).resolve().parents[2] / "exports/schema/peoplekit-collada.xsd"
    # The schema imports the XML namespace's own from the web. pycollada ships both.
    Path("catalog.xml").write_text(
        '<catalog xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog">'
        f'<uri name="http://www.w3.org/2001/03/xml.xsd" uri="{(resources / "xsd.xml").as_uri()}"/>'
        "</catalog>",
        encoding="utf-8",
    )
    # Collada checks what a technique holds wherever it is given a schema for that.
    Path("both.xsd").write_text(
        '<schema xmlns="http://www.w3.org/2001/XMLSchema" targetNamespace="urn:both">'
        f'<import namespace="{C[1:-1]}" schemaLocation="{(resources / "schema-1.4.1.xml").as_uri()}"/>'
        f'<import namespace="urn:peoplekit:model:1" schemaLocation="{ours.as_uri()}"/>'
        "</schema>",
        encoding="utf-8",
    )
    subprocess.run(
        ["xmllint", "--nonet", "--huge", "--noout", "--schema", "both.xsd", file],
        env={**os.environ, "XML_CATALOG_FILES": "catalog.xml"},
        check=True,
    )


def poses(document: collada.Collada, time: float) -> dict[str, numpy.ndarray]:
    """The matrix of each node that is animated at this time."""
    found = {}
    for animation in document.animations:
        for channel in animation.xmlnode.iter(C + "channel"):
            sampler = animation.xmlnode.find(f"{C}sampler[@id='{channel.get('source')[1:]}']")
            sources = {one.get("semantic"): animation.sourceById[one.get("source")[1:]].data for one in sampler}
            times, keys = sources["INPUT"].ravel(), sources["OUTPUT"].reshape(-1, 16)
            if times[0] <= time <= times[-1]:
                matrix = [numpy.interp(time, times, column) for column in keys.T]
                found[channel.get("target").split("/")[0]] = numpy.reshape(matrix, (4, 4))
    return found


def walk(node: collada.scene.Node, parent: numpy.ndarray, moved: dict) -> list[tuple]:
    """Each node under this one, with where it is in the scene."""
    place = parent @ moved.get(node.id, node.matrix)
    children = [one for one in node.children if isinstance(one, collada.scene.Node)]
    return [(node, place)] + [found for child in children for found in walk(child, place, moved)]


def skinned(skin: collada.controller.Skin, places: dict) -> numpy.ndarray:
    joints = [places[name] @ skin.joint_matrices[name] @ skin.bind_shape_matrix for name in skin.weight_joints.data.ravel()]
    pairs = numpy.concatenate(skin.index)
    owners = numpy.repeat(numpy.arange(len(skin.vcounts)), skin.vcounts)
    blended = numpy.zeros((len(skin.vcounts), 4, 4))
    numpy.add.at(blended, owners, numpy.array(joints)[pairs[:, 0]] * skin.weights.data[pairs[:, 1]][:, :, None])
    return numpy.einsum("nij,nj->ni", blended[:, :3, :3], skin.geometry.primitives[0].vertex) + blended[:, :3, 3]


def figure(node: collada.scene.Node, moved: dict) -> dict | None:
    below = walk(node, numpy.identity(4), moved)
    bones = {one.xmlnode.get("sid"): place for one, place in below if one.xmlnode.get("type") == "JOINT"}
    if bones:
        (bound,) = node.objects("controller")
        shape, vertices = bound.geometry, skinned(bound.skin, bones)
    else:
        shape = next(node.objects("geometry"), None)
        if shape is None or not shape.original.name.startswith("figure"):
            return None
        vertices = next(shape.primitives()).vertex
    primitives, label = list(shape.primitives()), node.xmlnode.find(".//{urn:peoplekit:model:1}figure")
    return {
        **({} if label is None else label.attrib),
        "bones": len(bones),
        "triangles": sum(len(primitive) for primitive in primitives),
        "painted": all(primitive.material for primitive in primitives),
        "low": vertices.min(axis=0).tolist(),
        "high": vertices.max(axis=0).tolist(),
    }


validate(sys.argv[1])
read = collada.Collada(sys.argv[1])
posed = poses(read, float(sys.argv[2])) if len(sys.argv) > 2 else {}
print(json.dumps([one for node in read.scene.nodes if (one := figure(node, posed))]))
