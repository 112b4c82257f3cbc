# yaml-language-server: $schema=docs/opvet.schema.json
# opvet checks its own shape rules against their manifest.
manifest: shapes/ops/ops.yaml
func: "{op}"
register: shapes/ops.register
signature:
  context: "*shapes.Ctx"
  types:
    Tensor: [shapes.Tensor, shapes.Value]
    Tensor?: ["*shapes.Tensor", shapes.Value]
    Tensor[]: "[]shapes.Tensor"
    TensorArray: [shapes.Array, shapes.Value]
    TensorArray[]: "[]shapes.Array"
    Scalar: [shapes.Number, sym.Expr, int, float64]
    Scalar[]: "[]shapes.Number"
    IntArray: &integers ["[]sym.Expr", "[]int", "[]shapes.Number"]
    int: &integer [int, sym.Expr, shapes.Number]
    int64_t: *integer
    int[]: *integers
    int64_t[]: *integers
    float: &float [float64, shapes.Number]
    double: *float
    float[]: &floats ["[]float64", "[]shapes.Number"]
    double[]: *floats
    bool: bool
    str: string
    DataType: shapes.DType
  operand: [shapes.Ctx.Tensor, shapes.Ctx.Optional, shapes.Ctx.List, shapes.Ctx.Array, shapes.Ctx.Arrays, shapes.Ctx.Value, shapes.Ctx.Overwrite]
  attribute:
    [shapes.Ctx.Number, shapes.Ctx.Size, shapes.Ctx.Int, shapes.Ctx.Float, shapes.Ctx.Bool, shapes.Ctx.Text, shapes.Ctx.DType,
     shapes.Ctx.Numbers, shapes.Ctx.Sizes, shapes.Ctx.Ints, shapes.Ctx.Floats]
