"""Losses."""

from recorder import Call, Case, Draw, call, cases, const, f32, fixed, index, tensor

from ._images import hold


def same_shapes(c: Case) -> bool:
    """Some kernels compare nothing once an operand is empty, and gradients compare nothing at all."""
    shapes = {t.shape for _, _, t in c.tensors()}
    return len(shapes) == 1 or not ("grad" in c.op or any(0 in shape for shape in shapes))


@cases("bce_loss", "huber_loss", "kldiv_loss", "sigmoid_cross_entropy_with_logits", count=6, valid=same_shapes)
@cases("bce_loss_", "bce_loss_grad", "bce_loss_grad_", "sigmoid_cross_entropy_with_logits_", count=2, valid=same_shapes)
def elementwise(r: Draw) -> Call:
    x = tensor(r.pick("f32", "f64"), r.shape())
    if r.op == "huber_loss":
        return call(x, x, delta=1.0)
    if r.op == "kldiv_loss":
        return call(x, x, reduction=r.pick("none", "none", "sum", "mean", "batchmean"))
    if r.op.startswith("sigmoid"):
        return call(x, x, r.maybe(x), normalize=r.chance())
    return call(x, x, x) if "grad" in r.op else call(x, x)


fixed("kldiv_loss", call(f32(2), f32(2), reduction="max"))


@cases("log_loss", "hinge_loss", count=4, valid=same_shapes)
def columns(r: Draw) -> Call:
    x = f32(r.size(), r.pick(1, 1, 1, 2))
    return call(x, x, epsilon=1e-4) if r.op == "log_loss" else call(x, x)


@cases("identity_loss", "identity_loss_", count=4)
def identity_loss(r: Draw) -> Call:
    return call(f32(r.shape()), reduction=r.randint(0, 2))


fixed("nll_loss", call(f32(2, 0), index([2], 1)))
fixed("identity_loss", call(f32(2), reduction=3))


@cases("nll_loss")
def nll_loss(r: Draw) -> Call:
    batch, classes, pixels = r.size(), r.size(1), r.sizes(r.pick(0, 2), high=3)
    label = index([batch, *pixels], classes)
    return call(f32(batch, classes, pixels), label, r.maybe(f32(classes)), reduction=r.pick("none", "sum", "mean"))


def labels_suffice(c: Case) -> bool:
    rank = c["input"].rank
    return bool(c["label"].rank >= rank and 0 not in c["label"].shape[rank:])


@cases("cross_entropy_with_softmax", valid=labels_suffice)
@cases("cross_entropy_with_softmax_", count=3, valid=labels_suffice)
def cross_entropy(r: Draw) -> Call:
    shape, soft = r.shape(1), r.chance(0.4)
    axis = r.axis(len(shape))
    one_each = list(shape)
    one_each[axis] = 1
    label = f32(shape) if soft else index(one_each, shape[axis])
    return call(
        f32(shape), label, soft_label=soft, use_softmax=r.chance(0.8), numeric_stable_mode=r.chance(0.8), axis=axis
    )


@cases("label_smooth", count=4, valid=lambda c: hold(c, c["label"].shape[-1], "prior_dist"))
def label_smooth(r: Draw) -> Call:
    shape = r.shape(1)
    return call(f32(shape), r.maybe(f32(1, shape[-1])), epsilon=0.1)


def tree_agrees(c: Case) -> bool:
    batch, width = c["x"].shape[:2]
    paths = c["path"] is None or hold(c, batch * c["path"].shape[1], "path", "code")
    return paths and c["w"].shape[1] >= width


@cases("hsigmoid_loss", count=8, valid=tree_agrees)
def hsigmoid_loss(r: Draw) -> Call:
    batch, width, depth, classes = *r.sizes(3, 1, 4), r.randint(2, 9)
    tree = [index([batch, depth], classes - 1), index([batch, depth], 2)] if r.chance(0.4) else []
    label, bias = index([batch, 1], classes), r.maybe(f32(classes - 1, 1).frozen())
    return call(f32(batch, width), label, f32(classes - 1, width), bias, *tree, num_classes=classes, is_sparse=False)


def batches_agree(c: Case) -> bool:
    _, batch, _ = c["logits"].shape
    return c["label"].shape[0] >= batch and hold(c, batch, "logits_length", "labels_length")


@cases("warpctc", count=6, valid=batches_agree)
def warpctc(r: Draw) -> Call:
    steps, batch, classes = r.size(3), r.size(1, 3), r.size(2)
    ones = const([1] * batch)
    return call(f32(steps, batch, classes), index([batch, 2], 2, "i32", low=1), ones, ones, blank=r.pick(0, 0, 4))


def lattice_agrees(c: Case) -> bool:
    batch, _, positions, _ = c["input"].shape
    return hold(c, batch * (positions - 1), "label") and hold(c, batch, "input_lengths", "label_lengths")


@cases("warprnnt", count=6, valid=lattice_agrees)
def warprnnt(r: Draw) -> Call:
    batch, steps, labels, classes = *r.sizes(3, 1, 3), r.size(2)
    ones, label = const([1] * batch, "i32"), index([batch, labels], 2, "i32", low=1)
    return call(f32(batch, steps, labels + 1, classes), label, ones, ones, blank=r.pick(0, 0, 4))
