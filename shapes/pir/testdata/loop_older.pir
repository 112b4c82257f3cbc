{
    (%1) = "builtin.parameter" () {is_parameter:[true],parameter_name:"linear_0.w_0",persistable:[true]} : () -> builtin.tensor<8x8xf32>
    (%2) = "pd_op.data" () {name:"x",place:(pd_op.Place)Place(undefined:0),stop_gradient:[false]} : () -> builtin.tensor<-1x8xf32>
    (%3) = "pd_op.full" () {dtype:(pd_op.DataType)bool,shape:(pd_op.IntArray)[],value:(Double)-inf} : () -> builtin.tensor<b>
    (%4) = "pd_op.while" (cond=%3, inputs=%2) { 
    ^%arg_0
        (%5) = pd_op.if (%3) {} -> builtin.tensor<-1x8xf32> {
            (%6) = "pd_op.matmul" (%arg_0, %1) {struct_name:"/Net/Linear/",transpose_y:true} : (builtin.tensor<-1x8xf32>, builtin.tensor<8x8xf32>) -> builtin.tensor<-1x8xf32>
            () = "cf.yield" (%6) {} : (builtin.tensor<-1x8xf32>) -> 
        } else {
            () = "cf.yield" (%arg_0) {} : (builtin.tensor<-1x8xf32>) -> 
        }
        () = "cf.yield" (%3, %5) {} : (builtin.tensor<b>, builtin.tensor<-1x8xf32>) -> 
    }
    (%7, %8, %9) = "custom_op.mix" (%4, <<NULL VALUE>>) {axes:[(Int32)0,(Int64)-1],mode:"a \"b\", c",scale:[(Float)0.5,(Float)2]} : (builtin.tensor<-1x8xf32>, <<NULL TYPE>>) -> vec[builtin.tensor<u8>,builtin.tensor<2xi64>], <<NULL TYPE>>, pd_op.tensor_array<f32>
}
