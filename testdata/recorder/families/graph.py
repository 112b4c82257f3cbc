"""Messages along the edges of a graph, and samples of its nodes."""

from typing import Any

from recorder import Call, Draw, call, cases, const, f32, index

from ._operands import none_empty


@cases("segment_pool", valid=lambda c: c["segment_ids"].shape != (0,))
def segment_pool(r: Draw) -> Call:
    rows = r.size()
    ids = const(sorted(r.choices(range(5), k=rows)), r.pick("i32", "i64"))
    return call(f32(rows, r.shape(0, 2)), ids.frozen(), pooltype=r.pick("SUM", "MEAN", "MAX", "MIN"))


@cases("send_u_recv", "send_ue_recv", "send_uv", valid=none_empty)
def send(r: Draw) -> Call:
    nodes, edges, (left, right) = r.size(1), r.size(), r.broadcastable(max_rank=2)
    ends = index([edges, *r.pick([], [], [1])], nodes)
    x = f32(nodes, left)
    if r.op == "send_uv":
        return call(x, f32(nodes, right), ends, ends, message_op=r.pick("ADD", "MUL"))
    size = [r.pick(0, -1, nodes, nodes + 2)]
    attrs = {"reduce_op": r.pick("SUM", "MEAN", "MAX"), "out_size": r.pick(size, const(size).frozen())}
    return call(x, ends, ends, **attrs) if r.op == "send_u_recv" else call(x, f32(edges, right), ends, ends, **attrs)


@cases("reindex_graph", varying={"out_nodes": [0]})
def reindex_graph(r: Draw) -> Call:
    counts = r.sizes(r.size(high=4), high=3)
    return call(index([len(counts)], 9), index([sum(counts)], 9), const(counts, "i32").frozen())


def sampling(r: Draw) -> dict[str, Any]:
    """Returns a graph in compressed columns, with or without ids for its edges."""
    degrees = r.sizes(4, 1, 3)
    edges, with_ids = index([sum(degrees)], 4).frozen(), r.chance()
    starts = const([sum(degrees[:i]) for i in range(5)]).frozen()
    return {"row": edges, "colptr": starts, "eids": edges if with_ids else None, "return_eids": with_ids}


@cases("graph_sample_neighbors", count=8, varying={"out": [0], "out_eids": [0]})
def graph_sample_neighbors(r: Draw) -> Call:
    return call(x=index([r.size()], 4), sample_size=r.pick(-1, 1, 2), flag_perm_buffer=False, **sampling(r))


@cases("weighted_sample_neighbors", count=8, varying={"out_neighbors": [0], "out_eids": [0]})
def weighted_sample_neighbors(r: Draw) -> Call:
    graph = sampling(r)
    weights = f32(graph["row"].shape).frozen()
    return call(edge_weight=weights, input_nodes=index([r.size()], 4), sample_size=r.pick(-1, 1, 2), **graph)


@cases(
    "graph_khop_sampler",
    count=8,
    varying={name: [0] for name in ("out_src", "out_dst", "sample_index", "out_eids")},
    contents=False,
)
def graph_khop_sampler(r: Draw) -> Call:
    """The kernel needs distinct nodes, and neighbours that it has not met in each layer."""
    nodes, with_ids = r.size(1, 3), r.chance()
    edges = const([3 + 2 * node + step for node in range(9) for step in (0, 1)]).frozen()
    return call(
        edges,
        const([*range(0, 19, 2), *[18] * 12]).frozen(),
        const(r.pick(range(nodes), [[node] for node in range(nodes)])).frozen(),
        edges if with_ids else None,
        sample_sizes=r.choices([-1, 1, 1, 2, 2, 3], k=r.randint(1, 2)),
        return_eids=with_ids,
    )
