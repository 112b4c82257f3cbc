"""Records how long Paddle's own shape pass takes, which the benchmark compares the engine with."""

import os
import time
import warnings


def load_and_pass(models: list[str]) -> float:
    """Returns the seconds that Paddle takes to load the models and infer their shapes, without its import."""
    os.environ.update(FLAGS_pir_apply_shape_optimization_pass="1", GLOG_minloglevel="3")  # logging would slow it
    with warnings.catch_warnings(action="ignore"):
        import paddle  # only now, since it reads the environment as it loads
    paddle.enable_static()
    start = time.perf_counter()
    for model in models:
        program, manager = paddle.static.Program(), paddle.pir.PassManager()
        paddle.base.core.deserialize_pir_program(model, program)
        paddle.base.libpaddle.pir.infer_symbolic_shape_pass(manager, program)
        manager.run(program)
    return time.perf_counter() - start
