"""Anchors, boxes, regions of interest, suppression and YOLO."""

from typing import Any

from recorder import Call, Case, Draw, Tensor, call, cases, const, f32, fixed, i32, index

from ._operands import none_empty

VARIANCES = [0.5] * 4


def counts(r: Draw, images: int, total: int) -> Tensor:
    """Shares the boxes out among the images."""
    owners = r.choices(range(images), k=total)
    return const([owners.count(i) for i in range(images)], "i32")


@cases("prior_box")
def prior_box(r: Draw) -> Call:
    sizes = [2.0, 4.0][: r.randint(1, 2)]
    return call(
        f32(r.sizes(4)),
        f32(r.sizes(4, 1)),
        min_sizes=sizes,
        max_sizes=r.pick([], [], [8.0, 9.0][: len(sizes)], [8.0, 3.0]),
        aspect_ratios=r.choices([1.0, 2.0, 0.5, 3.0], k=r.randint(0, 3)),
        variances=VARIANCES,
        flip=r.chance(),
    )


@cases("anchor_generator", count=6)
def anchor_generator(r: Draw) -> Call:
    sizes, ratios = [8.0, 16.0][: r.randint(1, 2)], r.choices([1.0, 2.0], k=r.randint(1, 3))
    return call(f32(r.sizes(4)), anchor_sizes=sizes, aspect_ratios=ratios, variances=VARIANCES)


@cases("box_coder", count=16)
def box_coder(r: Draw) -> Call:
    (n, m), axis = r.sizes(2), r.pick(0, 1)
    given: dict[str, Any] = r.pick({}, {"prior_box_var": f32(m, 4)}, {"variance": VARIANCES})
    if r.chance():
        return call(f32(m, 4), target_box=f32(n, 4), **given)
    return call(
        f32(m, 4), target_box=f32([m, n] if axis else [n, m], 4), code_type="decode_center_size", axis=axis, **given
    )


fixed(
    "box_coder",
    call(f32(2, 4), f32(2, 4), f32(3, 4), variance=VARIANCES),
    call(f32(2, 4), None, f32(3, 4), variance=[0.5]),
    call(f32(2, 4), None, f32(3, 4), code_type="corners"),
)


@cases("box_clip", count=6)
def box_clip(r: Draw) -> Call:
    rows = r.size(1)
    return call(f32(rows, r.shape(0, 1, 1), 4).sequences(), f32(rows, 3))


@cases("bipartite_match", count=6)
def bipartite_match(r: Draw) -> Call:
    return call(f32(r.sizes(2)), match_type=r.pick("bipartite", "per_prediction"))


def boxes_are_counted(c: Case) -> bool:
    return (c["x"].shape[:1], c["boxes"].shape[0]) == (c["boxes_num"].shape, sum(c["boxes_num"].contents))


@cases("roi_align", "roi_pool", "psroi_pool", valid=boxes_are_counted)
def pool_regions(r: Draw) -> Call:
    images, boxes, channels, (height, width) = r.size(1, 3), r.size(), r.size(1, 3), r.sizes(2, 1, 3)
    attrs = {"output_channels": channels} if r.op == "psroi_pool" else {}
    x = f32(images, channels * height * width if attrs else channels, r.sizes(2, 1))
    return call(x, f32(boxes, 4), counts(r, images, boxes), pooled_height=height, pooled_width=width, **attrs)


fixed(
    "roi_align",
    call(f32(1, 1, 2, 2), f32(1, 4), const([1], "i32"), pooled_height=0),
    call(f32(1, 1, 2, 2), f32(1, 4), const([1], "i32"), spatial_scale=0.0),
)


@cases("nms", count=6, varying={"out": [0]})
def nms(r: Draw) -> Call:
    return call(f32(r.size(), 4), threshold=r.pick(0.1, 1.0))


def boxes_are_scored(c: Case) -> bool:
    """A slice of a tensor with one row gives that row, whatever it asks for."""
    rows = c["bboxes"].shape[0], c["scores"].shape[0]
    return bool(rows[0] >= rows[1] if c["scores"].rank == 3 else sum(c["rois_num"].contents) <= min(rows))


@cases("matrix_nms", "multiclass_nms3", varying={"out": [0], "index": [0]}, valid=boxes_are_scored)
def class_nms(r: Draw) -> Call:
    images, classes, boxes = r.sizes(3)
    limits = {
        "score_threshold": r.pick(0.0, 0.5, 1.0),
        "nms_top_k": r.pick(-1, 0, 2, 9),
        "keep_top_k": r.pick(-1, 0, 3, 9),
    }
    if r.op == "multiclass_nms3" and images and r.chance(0.3):
        return call(f32(boxes, classes, 4), f32(boxes, classes), counts(r, images, boxes), **limits)
    return call(f32(images, boxes, 4), f32(images, classes, boxes), background_label=r.pick(0, -1), **limits)


def anchors_are_shifted(c: Case) -> bool:
    n, a, h, w = c["scores"].shape
    images, sides = c["im_shape"].shape
    return none_empty(c) and images >= n and sides >= 2 and c["bbox_deltas"].shape == (n, 4 * a, h, w)


@cases("generate_proposals", varying={"rpn_rois": [0], "rpn_roi_probs": [0]}, valid=anchors_are_shifted)
def generate_proposals(r: Draw) -> Call:
    n, a, h, w = r.sizes(4, high=4)
    anchors = f32(r.pick([h, w, a], [h * w * a]), 4)
    return call(
        f32(n, a, h, w),
        f32(n, 4 * a, h, w),
        f32(n, 2).between(8, 16),
        anchors.frozen(),
        anchors.frozen(),
        pre_nms_top_n=r.pick(0, 2, 20),
        post_nms_top_n=r.pick(0, 1, 10),
        nms_thresh=r.pick(0.0, 0.7),
        min_size=r.pick(0.0, 99.0),
        eta=1.0,
    )


def boxes_can_be_sliced(c: Case) -> bool:
    """The kernel gives a sole box to every image."""
    boxes, size = c["fpn_rois"].shape
    return bool(size == 4 and (boxes != 1 or c["rois_num"].contents == (1,)))


@cases("distribute_fpn_proposals", varying={"multi_fpn_rois": [0]}, valid=boxes_can_be_sliced)
def distribute_fpn_proposals(r: Draw) -> Call:
    images, boxes = r.size(1, 3), r.size()
    rois, top = f32(boxes, 4).between(0, 99), r.randint(2, 5)
    return call(
        rois, counts(r, images, boxes), min_level=2, max_level=top, refer_level=4, refer_scale=32, pixel_offset=True
    )


@cases("yolo_box")
def yolo_box(r: Draw) -> Call:
    (n, h, w), (anchors, classes), aware = r.sizes(3), r.sizes(2, 1, 3), r.chance(0.3)
    x = f32(n, anchors * (5 + classes + aware), h, w)
    return call(x, i32(n, 2), anchors=[4, 6] * anchors, class_num=classes, iou_aware=aware)


fixed(
    "yolo_box",
    call(f32(1, 6, 2, 2), i32(1, 2), anchors=[4, 6, 8]),
    call(f32(1, 5, 2, 2), i32(1, 2), anchors=[4, 6], class_num=0),
)


@cases("yolo_loss", valid=lambda c: c["x"].shape[0] <= c["gt_box"].shape[0])
def yolo_loss(r: Draw) -> Call:
    (n, side, truths), (used, classes) = r.sizes(3, 1, 4), r.sizes(2, 1, 3)
    return call(
        f32(n, used * (5 + classes), side, side),
        f32(n, truths, 4),
        index([n, truths], classes, "i32"),
        r.maybe(f32(n, truths)),
        anchors=[4, 6] * r.randint(2, 3),
        anchor_mask=range(used),
        class_num=classes,
    )
