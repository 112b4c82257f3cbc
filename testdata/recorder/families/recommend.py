"""Operators for very many classes or items, and quantized weights."""

from recorder import Call, Case, Draw, call, cases, const, f32, fixed, index, tensor

from ._operands import none_empty
from ._valid import is_column, ranked


@cases("cvm", count=8)
def cvm(r: Draw) -> Call:
    rows = r.size(1)
    return call(f32(rows, r.size(2)), f32(rows, 2), use_cvm=r.chance())


def features_agree(c: Case) -> bool:
    fits = c["weight"].shape[1:] == c["input"].shape[1:] and c["label"].rank <= 2
    return fits and none_empty(c) and ranked(c, input=2) and (c["bias"] is None or is_column(c, "bias"))


@cases("nce", valid=features_agree)
def nce(r: Draw) -> Call:
    (rows, features), classes, negatives = r.sizes(2, 1), r.size(3), r.randint(1, 3)
    return call(
        f32(rows, features),
        index([rows, *r.pick([], [1], [2])], classes),
        f32(classes, features),
        r.maybe(f32(classes, 1)),
        r.maybe(f32(rows, 1)),
        num_total_classes=classes,
        custom_neg_classes=r.pick([], [], [1] * negatives, [1, 2]),
        num_neg_samples=negatives,
        is_test=r.chance(0.3),
    )


@cases("class_center_sample", varying={"sampled_local_class_center": [0]})
def class_center_sample(r: Draw) -> Call:
    classes = r.size(1)
    return call(index([r.size()], classes), num_classes=classes, num_samples=r.size(high=4))


@cases("pyramid_hash", count=6, varying={"out": [0], "drop_pos": [0]})
def pyramid_hash(r: Draw) -> Call:
    unused, piece = f32(1, 1).frozen(), r.pick(2, 4)
    x = index([r.size(1), 1], 99, "i32").sequences()
    return call(
        x, f32(16 + piece, 1), unused, unused, num_emb=r.pick(4, 6, 8), space_len=16, rand_len=piece, use_filter=False
    )


@cases("tdm_child", count=8)
def tdm_child(r: Draw) -> Call:
    nodes, children = r.size(2), r.size(high=3)
    tree = index([nodes, 3 + children], nodes, "i32")
    return call(index(r.shape(1, 2), nodes), tree, child_nums=children, dtype=r.pick("i32", "i64"))


@cases("tdm_sampler", count=8, valid=lambda c: is_column(c, "x"))
def tdm_sampler(r: Draw) -> Call:
    paths, nodes = const([[1, 3], [1, 4], [2, 5], [2, 6]], "i32"), const([1, 2, 3, 4, 5, 6], "i32")
    return call(
        index([r.size(1), 1], 4),
        paths.frozen(),
        nodes.frozen(),
        output_positive=r.chance(),
        neg_samples_num_list=[r.pick(0, 1, 1, 2), r.randint(1, 3)],
        layer_offset=[0, 2, 6],
        dtype=r.pick(2, 3),
    )


@cases("weight_quantize", valid=lambda c: c["x"].shape[0] % 64 == 0 or not c["algo"].startswith("weight_only"))
def weight_quantize(r: Draw) -> Call:
    x = tensor("f16", 64 * r.randint(1, 3), 16 * r.randint(1, 4))
    algo = r.pick("weight_only_int8", "weight_only_int4", "llm.int8", "w4a8")
    return call(x, algo=algo, arch=r.pick(70, 80), group_size=r.pick(-1, -1, 64, 128))


fixed(
    "weight_quantize",
    call(tensor("f16", 64, 16), group_size=32),
    call(tensor("f16", 64, 16), algo="int2"),
    call(tensor("f16", 64, 16), arch=60),
    call(tensor("f16", 65, 16), algo="llm.int8"),
)
