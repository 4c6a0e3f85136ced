"""Prints the nodes and the edges that NetworkX finds in a GraphML file."""

import json
import sys

import networkx

graph = networkx.read_graphml(sys.argv[1])
person = networkx.get_node_attributes(graph, "person")
edges = [{"person": person[one], "other": person[other], **data} for one, other, data in graph.edges(data=True)]
print(json.dumps({"directed": graph.is_directed(), "nodes": list(graph.nodes.values()), "edges": edges}))
