"""Prints the least and the greatest corner of what pycollada finds in a file, in metres and with y up."""

import json
import sys

import collada
import numpy

document = collada.Collada(sys.argv[1], ignore=[collada.common.DaeBrokenRefError])
shapes = [*document.scene.objects("geometry"), *(one.geometry for one in document.scene.objects("controller"))]
faces = [one for shape in shapes for one in shape.primitives() if not isinstance(one, collada.lineset.BoundLineSet)]
points = numpy.concatenate([one.vertex[one.vertex_index.ravel()] for one in faces]) * document.assetInfo.unitmeter
if document.assetInfo.upaxis == "Z_UP":
    points = points[:, [0, 2, 1]] * [1, 1, -1]
print(json.dumps([points.min(axis=0).tolist(), points.max(axis=0).tolist()]))
