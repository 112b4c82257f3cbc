{
    (%1) = "builtin.parameter" () {is_parameter:[true],parameter_name:"linear_0.w_0",persistable:[true]} : () -> tensor<8x8xf32>
    (%2) = "pd_op.data" () {name:"x",place:Place(undefined:0),stop_gradient:[false]} : () -> tensor<-1x8xf32>
    (%3) = "pd_op.full" () {dtype:bool,shape:[],value:-inf} : () -> tensor<b>
    (%4) = "pd_op.while" (cond=%3, inputs=%2) { 
    ^%arg_0 {}
        (%5) = "pd_op.if" (%3) {} -> tensor<-1x8xf32> {
            (%6) = "pd_op.matmul" (%arg_0, %1) {struct_name:"/Net/Linear/",transpose_y:true} : (tensor<-1x8xf32>, tensor<8x8xf32>) -> tensor<-1x8xf32>
            () = "cf.yield" (%6) {} : (tensor<-1x8xf32>) -> 
        } else {
            () = "cf.yield" (%arg_0) {} : (tensor<-1x8xf32>) -> 
        }
        () = "cf.yield" (%3, %5) {} : (tensor<b>, tensor<-1x8xf32>) -> 
    }
    (%7, %8, %9) = "custom_op.mix" (%4, <<NULL VALUE>>) {axes:[0,-1],mode:"a \"b\", c",scale:[0.5,2]} : (tensor<-1x8xf32>, <<NULL TYPE>>) -> vec[tensor<u8>,tensor<2xi64>], <<NULL TYPE>>, pd_op.tensor_array<f32>
}
